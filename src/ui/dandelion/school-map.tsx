import { GARDENS } from '../../assets/sceneries.ts';
import { school } from '../../logic/dandelion/school/index.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { nextStop, openStop, type SchoolStop, STOPS, stopCalled } from '../../play/dandelion/school.ts';
import type { MapModel, Part, Stop, StopArt } from '../map/model.ts';
import { MODE_PICTURES, openDandelionHelp } from './help.tsx';
import { Portrait } from './pictures.tsx';

const POSY: readonly Part[] = [
  ['flower', 0.46, -0.42, 0.1],
  ['flower', 0.36, 0.44, 0.16],
];
const ART: Readonly<Record<SchoolStop['kind'], StopArt>> = {
  lesson: {
    base: [
      ['stone', 1.15, 0, 0.08],
      ['book', 0.78, 0, -0.08],
    ],
    bloom: POSY,
  },
  game: { base: [['wind', 1.25]], waiting: [['faceKeen', 0.66]], bloom: [['faceCalm', 0.66], ...POSY] },
  puzzle: {
    base: [['pot', 0.9, 0, 0.02]],
    waiting: [['sprout', 0.44, 0, -0.28]],
    bloom: [
      ['leaves', 0.8, 0, -0.36],
      ['flower', 0.66, 0, -0.38],
    ],
  },
};

const stopsOf = (chapter: number): SchoolStop[] => STOPS.filter((stop) => stop.chapter === chapter);

export function schoolMap(app: App): MapModel {
  const { settings, records } = app.progress;
  const last = stopCalled(settings.schoolStop);
  const next = nextStop(records, last?.id);
  const stopAt = (stop: SchoolStop): Stop => {
    const { name, side, difficulty } = stop.about();
    return {
      art: ART[stop.kind],
      name,
      state: stop.standing(records),
      isNext: stop === next,
      badge: <Portrait side={side} />,
      difficulty,
      details: [
        say('school.as', { side }),
        ...(difficulty ? [say('school.difficulty', { difficulty })] : []),
      ],
      onPress: () => openStop(app, stop),
    };
  };
  return {
    title: say('school.title'),
    regions: school().map((chapter, index) => ({
      name: chapter.title,
      note: say(MODE_PICTURES[chapter.id][1]),
      blurb: chapter.blurb,
      scenery: GARDENS[index],
      emblem: ['tulip', 'hive', 'cabbage', 'flower'][index],
      breadth: 0.52,
      stops: stopsOf(index).map(stopAt),
    })),
    signposts: [],
    from: last && { region: last.chapter, stop: stopsOf(last.chapter).indexOf(last) },
    landmark: 'schoolhouse',
    onHelp: () => openDandelionHelp(),
  };
}
