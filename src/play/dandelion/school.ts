import type { IdeaName } from '../../logic/dandelion/ideas/readings.ts';
import { newMatch } from '../../logic/dandelion/match.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { LEVELS, type Side } from '../../logic/dandelion/modes.ts';
import {
  exerciseIds,
  type Lesson,
  lessonCalled,
  lessonFor,
  SCRIPTS,
  school,
  schoolPuzzle,
} from '../../logic/dandelion/school/index.ts';
import type { ChapterScript, LessonScript } from '../../logic/dandelion/school/script.ts';
import type { Records, Settings } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { Door } from '../descriptor.ts';
import type { Message, NextStep } from '../message.ts';
import { matchesIn, openPuzzle } from './launch.ts';
import { levelName } from './seats.ts';
import { type Standing, standingAgainst } from './versus.ts';

/** One stop on the School's path. */
export interface SchoolStop {
  readonly kind: 'lesson' | 'puzzle' | 'game';
  readonly id: string;
  /** From 0. */
  readonly chapter: number;
  about(): { readonly name: string; readonly side: Side; readonly difficulty?: number };
  standing(records: Records): Standing;
  open(app: App): void;
}

type ReviewMove = NonNullable<Settings['lesson']>['from'];

function lessonStop(chapter: number, script: LessonScript): SchoolStop {
  const { id } = script;
  return {
    kind: 'lesson',
    id,
    chapter,
    about: () => ({ name: lessonCalled(id).title, side: lessonCalled(id).side }),
    standing: ({ exercises }) =>
      exerciseIds(script).every((each) => exercises.includes(each)) ? 'solved' : 'open',
    open: (app) => openLesson(app, lessonCalled(id)),
  };
}

export const puzzleStopId = (number: number): string => `puzzle-${number}`;

function puzzleStop(chapter: number, number: number): SchoolStop {
  return {
    kind: 'puzzle',
    id: puzzleStopId(number),
    chapter,
    about: () => schoolPuzzle(number),
    standing: ({ puzzles, puzzlesUnaided }) =>
      puzzlesUnaided.includes(number) ? 'unaided' : puzzles.includes(number) ? 'solved' : 'open',
    open: (app) => openPuzzle(app, number),
  };
}

function gameStop(chapter: number, { mode, game }: ChapterScript): SchoolStop {
  const { side, computer } = game;
  const id = `${mode}-game`;
  return {
    kind: 'game',
    id,
    chapter,
    about: () => ({ name: say('school.beat', { name: levelName(computer) }), side }),
    // Beating a chapter's opponent anywhere counts, and so does beating a stronger one.
    standing: (records) => standingAgainst(records, mode, side, ...LEVELS.slice(LEVELS.indexOf(computer))),
    open(app) {
      const held = matchesIn(app).find(({ data, isSeen }) => data.stop === id && !isSeen);
      if (held) return void app.open(held);
      app.start({
        kind: 'dandelion',
        match: newMatch({ mode }, game, app.environment.freshSeed()),
        stop: id,
      });
    },
  };
}

/** Every stop, in the order of the path. None is ever locked. */
export const STOPS: readonly SchoolStop[] = SCRIPTS.flatMap((script, chapter) => [
  ...script.lessons.flatMap((lesson) => [
    lessonStop(chapter, lesson),
    ...(lesson.puzzles ?? []).map((number) => puzzleStop(chapter, number)),
  ]),
  gameStop(chapter, script),
]);

export const stopCalled = (id: string | undefined): SchoolStop | undefined =>
  STOPS.find((stop) => stop.id === id);

/** The first unsolved stop from this one on, and round again. */
export function nextStop(records: Records, from: string | undefined): SchoolStop | undefined {
  const at = STOPS.indexOf(stopCalled(from) ?? STOPS[0]);
  return [...STOPS.slice(at), ...STOPS].find((stop) => stop.standing(records) === 'open');
}

export function openStop(app: App, stop: SchoolStop): void {
  app.changeSettings({ schoolStop: stop.id });
  stop.open(app);
}

export function schoolDoor(app: App): Door {
  const { records, settings } = app.progress;
  const next = nextStop(records, settings.schoolStop);
  const solved = STOPS.filter((stop) => stop.standing(records) !== 'open').length;
  return {
    card: 'meadow',
    name: 'door.school',
    art: 'schoolhouse',
    line: say('school.door', { solved, all: STOPS.length }),
    share: solved / STOPS.length,
    open: () => (next ? openStop(app, next) : app.goTo('school')),
  };
}

/** Where to go from a stop that has just been solved. */
export function stepAfter(app: App, from: string): NextStep {
  const next = nextStop(app.progress.records, from);
  if (next && next.chapter === stopCalled(from)?.chapter) {
    const label = next.kind === 'game' ? next.about().name : say('school.next', { kind: next.kind });
    return { label, purpose: 'onward', run: () => openStop(app, next) };
  }
  // A new chapter has a new goal, which the map tells.
  const run = (): void => {
    app.changeSettings({ schoolStop: next?.id ?? from });
    app.goTo('school');
  };
  return {
    label: next ? say('school.onTo', { chapter: school()[next.chapter].title }) : say('kit.map'),
    purpose: 'onward',
    run,
  };
}

/** Names the lesson that teaches an idea, and leads to it from a review. */
export function lessonOn(
  app: App,
  { setup, turn }: Meadow,
  idea: IdeaName,
  from: ReviewMove,
): Message | undefined {
  const lesson = lessonFor(setup.mode, turn, idea);
  if (!lesson) return undefined;
  const action = { label: say('school.learn'), run: () => openLesson(app, lesson, from) };
  return { text: say('school.taughtIn', { title: lesson.title }), action };
}

/** A lesson left halfway opens where it was left. */
function openLesson(app: App, { id, slides, exercises }: Lesson, from?: ReviewMove): void {
  const { settings, records } = app.progress;
  const { lesson } = settings;
  const firstUnsolved = exercises.findIndex((exercise) => !records.exercises.includes(exercise.id));
  const isUnderWay = lesson?.id === id && lesson.page < slides.length + exercises.length;
  const page = isUnderWay ? lesson.page : firstUnsolved > 0 ? slides.length + firstUnsolved : 0;
  app.changeSettings({ lesson: { id, page, from } });
  app.goTo('lesson');
}
