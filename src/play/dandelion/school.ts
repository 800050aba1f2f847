import type { IdeaName } from '../../logic/dandelion/ideas/readings.ts';
import { newMatch, type PuzzleId } from '../../logic/dandelion/match.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { LEVELS, type Side } from '../../logic/dandelion/modes.ts';
import {
  type Chapter,
  type Lesson,
  lessonFor,
  SCHOOL,
  type SchoolPuzzle,
} from '../../logic/dandelion/school/index.ts';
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
  readonly chapter: Chapter;
  readonly side: Side;
  readonly difficulty?: number;
  name(): string;
  standing(records: Records): Standing;
  open(app: App): void;
}

type ReviewMove = NonNullable<Settings['lesson']>['from'];

function lessonStop(chapter: Chapter, lesson: Lesson): SchoolStop {
  return {
    kind: 'lesson',
    id: lesson.id,
    chapter,
    side: lesson.side,
    name: () => lesson.title,
    standing: ({ exercises }) =>
      lesson.exercises.every(({ id }) => exercises.includes(id)) ? 'solved' : 'open',
    open: (app) => openLesson(app, lesson),
  };
}

export const puzzleStopId = (number: PuzzleId): string => `puzzle-${number}`;

function puzzleStop(chapter: Chapter, puzzle: SchoolPuzzle): SchoolStop {
  const { number, side, difficulty } = puzzle;
  return {
    kind: 'puzzle',
    id: puzzleStopId(number),
    chapter,
    side,
    difficulty,
    name: () => puzzle.name,
    standing: ({ puzzles, puzzlesUnaided }) =>
      puzzlesUnaided.includes(number) ? 'unaided' : puzzles.includes(number) ? 'solved' : 'open',
    open: (app) => openPuzzle(app, number),
  };
}

function gameStop(chapter: Chapter): SchoolStop {
  const { id, side, computer, options } = chapter.game;
  return {
    kind: 'game',
    id,
    chapter,
    side,
    name: () => say('school.beat', { name: levelName(computer) }),
    // Beating a chapter's opponent anywhere counts, and so does beating a stronger one.
    standing(records) {
      const all = LEVELS.slice(LEVELS.indexOf(computer)).map((level) =>
        standingAgainst(records, chapter.id, side, level),
      );
      return (['unaided', 'solved'] as const).find((standing) => all.includes(standing)) ?? 'open';
    },
    open(app) {
      const held = matchesIn(app).find(({ data, isSeen }) => data.stop === id && !isSeen);
      if (held) return void app.open(held);
      const match = newMatch(options, chapter.game, app.environment.freshSeed());
      app.start({ kind: 'dandelion', match, stop: id });
    },
  };
}

/** Every stop, in the order of the path. None is ever locked. */
export const STOPS: readonly SchoolStop[] = SCHOOL.flatMap((chapter) => [
  ...chapter.path.map((stop) => ('number' in stop ? puzzleStop(chapter, stop) : lessonStop(chapter, stop))),
  gameStop(chapter),
]);

export const stopCalled = (id: string | undefined): SchoolStop | undefined =>
  STOPS.find((stop) => stop.id === id);

/** The first unsolved stop from this one on, and round again. */
export function nextStop(records: Records, from: string | undefined): SchoolStop | undefined {
  const at = Math.max(
    0,
    STOPS.findIndex(({ id }) => id === from),
  );
  return [...STOPS.slice(at), ...STOPS.slice(0, at)].find((stop) => stop.standing(records) === 'open');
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
    const label = next.kind === 'game' ? next.name() : say('school.next', { kind: next.kind });
    return { label, purpose: 'onward', run: () => openStop(app, next) };
  }
  // A new chapter has a new goal, which the map tells.
  const run = (): void => {
    app.changeSettings({ schoolStop: next?.id ?? from });
    app.goTo('school');
  };
  return {
    label: next ? say('school.onTo', { chapter: next.chapter.title }) : say('kit.map'),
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
  const {
    settings: { lesson },
    records,
  } = app.progress;
  const firstUnsolved = exercises.findIndex((exercise) => !records.exercises.includes(exercise.id));
  const isUnderWay = lesson?.id === id && lesson.page < slides.length + exercises.length;
  const page = isUnderWay ? lesson.page : firstUnsolved > 0 ? slides.length + firstUnsolved : 0;
  app.changeSettings({ lesson: { id, page, from } });
  app.goTo('lesson');
}
