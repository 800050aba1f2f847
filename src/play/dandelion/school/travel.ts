import type { IdeaName } from '../../../logic/dandelion/ideas/readings.ts';
import { newMatch } from '../../../logic/dandelion/match.ts';
import type { Meadow } from '../../../logic/dandelion/meadow.ts';
import { type Chapter, type Lesson, lessonFor } from '../../../logic/dandelion/school/index.ts';
import { gamesOf } from '../../../logic/progress/progress.ts';
import type { App } from '../../app.ts';
import type { Message, NextStep } from '../../message.ts';
import { openPuzzle } from '../launch.ts';
import { type CourseStop, nextStop, stopCalled } from './course.ts';
import { onTo, onToChapter, SCHOOL_SAYS, taughtIn } from './wording.ts';

export function openStop(app: App, stop: CourseStop): void {
  if (stop.kind === 'lesson') openLesson(app, stop.lesson);
  else if (stop.kind === 'puzzle') openPuzzle(app, stop.puzzle.number);
  else openClosingGame(app, stop.chapter);
  app.changeSettings({ schoolStop: stop.id });
}

/** Where to go from a stop that has just been solved. */
export function stepAfter(app: App, from: CourseStop): NextStep {
  const next = nextStop(app.progress.records, from);
  if (next?.chapter === from.chapter)
    return { label: onTo(next), purpose: 'onward', run: () => openStop(app, next) };
  // A new chapter has a new goal, which the map tells.
  const run = (): void => {
    app.changeSettings({ schoolStop: (next ?? from).id });
    app.goTo('school');
  };
  return { label: next ? onToChapter(next.chapter) : SCHOOL_SAYS.toSchool, purpose: 'onward', run };
}

/** Names the lesson that teaches an idea, and leads to it. */
export function lessonOn(app: App, { setup, turn }: Meadow, idea: IdeaName): Message | undefined {
  const stop = stopCalled(lessonFor(setup.mode, turn, idea)?.id);
  return (
    stop && { text: taughtIn(stop), action: { label: SCHOOL_SAYS.learn, run: () => openStop(app, stop) } }
  );
}

/** A lesson left halfway opens where it was left. */
function openLesson(app: App, { id, slides, exercises }: Lesson): void {
  const { settings, records } = app.progress;
  const firstUnsolved = exercises.findIndex((exercise) => !records.exercises.includes(exercise.id));
  const page = firstUnsolved > 0 ? slides.length + firstUnsolved : 0;
  const isUnderWay = settings.lesson?.id === id && settings.lesson.page < slides.length + exercises.length;
  if (!isUnderWay) app.changeSettings({ lesson: { id, page } });
  app.goTo('lesson');
}

function openClosingGame(app: App, { game }: Chapter): void {
  const held = gamesOf(app.progress.games, 'dandelion').find(
    ({ data, isSeen }) => data.stop === game.id && !isSeen,
  );
  if (held) app.open(held);
  else {
    const match = newMatch(game.options, game, app.environment.freshSeed());
    app.start({ kind: 'dandelion', match, stop: game.id });
  }
}
