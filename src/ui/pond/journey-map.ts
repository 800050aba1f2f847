import { WATERS } from '../../assets/sceneries.ts';
import { JOURNEY, waterOf } from '../../logic/pond/journey/index.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { openEditor } from '../../play/editor/launch.ts';
import { journeyBearings, openStop } from '../../play/pond/launch.ts';
import { type JourneyStop, PONDS_TO_OPEN, placeOnPath, Standing } from '../../play/pond/standing.ts';
import type { MapModel, Region, Stop, StopArt } from '../map/model.ts';
import { openPondHelp } from './help.tsx';
import { openPractice, WATER_EMBLEMS } from './practice.tsx';

const POND: StopArt = { base: [['pad', 1]], bloom: [['lily', 0.86]], isAfloat: true };
/** Half the width of the river in each water, in stops. */
const BREADTHS = [0.8, 0.68, 0.85, 0.8, 1.15, 1.05, 1.15];

export function journeyMap(app: App): MapModel {
  const standing = new Standing(app.progress.records);
  const { last, next } = journeyBearings(app);
  return {
    title: say('pond.map.title'),
    regions: JOURNEY.map((_, index) => regionOf(app, standing, index + 1, next)),
    signposts: [
      { label: say('pond.way.practice'), icon: 'leaf', onPress: () => openPractice(app) },
      { label: say('pond.map.editor'), icon: 'pencil', onPress: () => openEditor(app) },
    ],
    from: last && { region: last.water - 1, stop: placeOnPath(last) - 1 },
    onHelp: () => openPondHelp(),
  };
}

function regionOf(app: App, standing: Standing, water: number, next?: JourneyStop): Region {
  const { name, ponds, path } = waterOf(water);
  const isLocked = !standing.isOpen(water);
  const stops = path.map((number, index): Stop => {
    const stop = { water, number };
    const unsolved = isLocked ? 'locked' : 'open';
    return {
      art: POND,
      name: ponds[number - 1].name,
      number: index + 1,
      state: standing.hasStar(stop) ? 'unaided' : standing.isCleared(stop) ? 'solved' : unsolved,
      isNext: next?.water === water && next.number === number,
      onPress: () => openStop(app, stop),
    };
  });
  const look = { scenery: WATERS[water - 1], emblem: WATER_EMBLEMS[water - 1], breadth: BREADTHS[water - 1] };
  return { ...look, name, note: noteOn(standing, water), isLocked, stops };
}

function noteOn(standing: Standing, water: number): string {
  const { stars, ponds } = waterOf(water);
  if (!standing.isOpen(water)) {
    return stars > 0
      ? say('pond.map.needsStars', { stars, held: standing.stars })
      : say('pond.map.needsPonds', { ponds: PONDS_TO_OPEN, water: waterOf(water - 1).name });
  }
  const tally = { cleared: standing.cleared(water).length, total: ponds.length, ponds: PONDS_TO_OPEN };
  const isNextShut = JOURNEY[water]?.stars === 0 && !standing.isOpen(water + 1);
  return say(isNextShut ? 'pond.map.toGoOn' : 'pond.map.cleared', tally);
}
