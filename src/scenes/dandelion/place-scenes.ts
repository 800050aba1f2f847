import { schoolMap } from '../../ui/dandelion/school-map.tsx';
import { VersusPage } from '../../ui/dandelion/versus-page.tsx';
import { mapScene } from '../map/map-scene.tsx';
import { inMeadow } from '../menu/in-meadow.tsx';
import { drawGardener } from './dandelion-view.ts';

export const VersusScene = inMeadow(VersusPage, 'door.versus', 'meadow');
export const SchoolScene = mapScene(schoolMap, drawGardener);
