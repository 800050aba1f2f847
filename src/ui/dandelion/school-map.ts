import { MODES } from '../../logic/dandelion/modes.ts';
import { type Chapter, SCHOOL } from '../../logic/dandelion/school/index.ts';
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
import type { MapModel, Signpost, Stop } from '../map/model.ts';
import { dailySignpost } from '../menu/calendar.ts';
import { openHowToPlay } from '../menu/how-to-play.ts';
import { worksheetsSignpost } from '../print/worksheets.ts';
import { openNewGame } from './new-game.ts';
import { openOpponents } from './opponents.ts';

const stopsOf = (chapter: Chapter): CourseStop[] => COURSE.filter((stop) => stop.chapter === chapter);

export function schoolMap(app: App): MapModel {
  const { settings, records } = app.progress;
  const last = stopCalled(settings.schoolStop);
  const next = nextStop(records, last);
  const stopAt = (stop: CourseStop): Stop => ({
    kind: stop.kind,
    name: nameOf(stop),
    state: stateOf(records, stop),
    isNext: stop === next,
    ...detailsOf(stop),
    onPress: () => openStop(app, stop),
  });
  return {
    title: SCHOOL_SAYS.title,
    regions: SCHOOL.map((chapter) => ({
      name: chapter.title,
      note: chapterGoal(chapter),
      blurb: chapter.blurb,
      goal: MODES[chapter.id].goals[0],
      stops: stopsOf(chapter).map(stopAt),
    })),
    signposts: signposts(app),
    from: last && { region: SCHOOL.indexOf(last.chapter), stop: stopsOf(last.chapter).indexOf(last) },
    onBack: () => app.goHome(),
  };
}

function detailsOf(stop: CourseStop): Partial<Stop> {
  if (stop.kind === 'puzzle') return stop.puzzle;
  return { side: stop.kind === 'lesson' ? stop.lesson.side : stop.chapter.game.side };
}

function signposts(app: App): Signpost[] {
  return [
    { label: 'New game', icon: 'flag', onPress: () => openNewGame(app) },
    dailySignpost(app, 'dandelion'),
    { label: 'Opponents', icon: 'star', onPress: () => openOpponents(app) },
    worksheetsSignpost(app, dandelionWorksheets),
    { label: 'How to play', icon: 'help', onPress: () => openHowToPlay('dandelion') },
  ];
}
