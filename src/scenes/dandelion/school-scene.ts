import { schoolMap } from '../../ui/dandelion/school-map.tsx';
import { mapScene } from '../map/map-scene.tsx';
import { drawGardener } from './gardener.ts';

export const SchoolScene = mapScene(schoolMap, drawGardener);
