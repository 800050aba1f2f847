import { journeyMap } from '../../ui/pond/journey-map.ts';
import { mapScene } from '../map/map-scene.tsx';
import { Frog, GREAT_LEAP } from './frog.ts';

export const JourneyScene = mapScene(journeyMap, (stage, at, size, from) => {
  const frog = new Frog(stage, from ?? at, size);
  if (from) stage.after(250, () => frog.jump(at, GREAT_LEAP, 0));
});
