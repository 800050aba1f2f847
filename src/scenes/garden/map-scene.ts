import { gardenMap } from '../../ui/garden/garden-map.ts';
import { drawGardener } from '../dandelion/dandelion-view.ts';
import { mapScene } from '../map/map-scene.tsx';

export const GardenMapScene = mapScene(gardenMap, drawGardener);
