import { GARDENS } from '../../assets/sceneries.ts';
import { type Chapter, DIFFICULTY_NAMES, SCHOOL } from '../../logic/dandelion/school/index.ts';
import type { App } from '../../play/app.ts';
import {
  COURSE,
  type CourseStop,
  nextStop,
  stateOf,
  stopCalled,
} from '../../play/dandelion/school/course.ts';
import { openStop } from '../../play/dandelion/school/travel.ts';
import { chapterGoal, nameOf, SCHOOL_SAYS } from '../../play/dandelion/school/wording.ts';
import { dandelionWorksheets } from '../../play/worksheets/catalogue.ts';
import { openHowToPlay } from '../dandelion/how-to-play.ts';
import { Emblem } from '../kit/pictures.tsx';
import type { MapModel, Part, Signpost, Stop, StopArt } from '../map/model.ts';
import { worksheetsSignpost } from '../print/worksheets.ts';
import { openNewGame } from './new-game.ts';
import { openOpponents } from './opponents.ts';

const POSY: readonly Part[] = [
  ['flower', 0.46, -0.42, 0.1],
  ['flower', 0.36, 0.44, 0.16],
];
const ART: Readonly<Record<CourseStop['kind'], StopArt>> = {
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

const stopsOf = (chapter: Chapter): CourseStop[] => COURSE.filter((stop) => stop.chapter === chapter);

export function schoolMap(app: App): MapModel {
  const { settings, records } = app.progress;
  const last = stopCalled(settings.schoolStop);
  const next = nextStop(records, last);
  const stopAt = (stop: CourseStop): Stop => ({
    art: ART[stop.kind],
    name: nameOf(stop),
    state: stateOf(records, stop),
    isNext: stop === next,
    ...detailsOf(stop),
    onPress: () => openStop(app, stop),
  });
  return {
    title: SCHOOL_SAYS.title,
    regions: SCHOOL.map((chapter, index) => ({
      name: chapter.title,
      note: chapterGoal(chapter),
      blurb: chapter.blurb,
      scenery: GARDENS[index],
      emblem: ['tulip', 'hive', 'cabbage', 'flower'][index],
      breadth: 0.52,
      stops: stopsOf(chapter).map(stopAt),
    })),
    signposts: signposts(app),
    from: last && { region: SCHOOL.indexOf(last.chapter), stop: stopsOf(last.chapter).indexOf(last) },
    landmark: 'schoolhouse',
  };
}

function detailsOf(stop: CourseStop): Partial<Stop> {
  const { side } =
    stop.kind === 'puzzle' ? stop.puzzle : stop.kind === 'lesson' ? stop.lesson : stop.chapter.game;
  const badge = <Emblem layers={[side === 'wind' ? 'wind' : 'dandy', 'faceCalm']} />;
  const details = [side === 'wind' ? 'as Wind' : 'as Dandelion'];
  if (stop.kind !== 'puzzle') return { badge, details };
  const { number, difficulty } = stop.puzzle;
  return { badge, number, difficulty, details: [...details, DIFFICULTY_NAMES[difficulty].toLowerCase()] };
}

function signposts(app: App): Signpost[] {
  return [
    { label: 'New game', icon: 'flag', onPress: () => openNewGame(app) },
    { label: 'Opponents', icon: 'star', onPress: () => openOpponents(app) },
    worksheetsSignpost(app, dandelionWorksheets),
    { label: 'How to play', icon: 'help', onPress: () => openHowToPlay('dandelion') },
  ];
}
