import { isDirection } from '../../grid.ts';
import { say } from '../../say.ts';
import type { IdeaName } from '../ideas/readings.ts';
import type { Pointer } from '../ideas/steps.ts';
import type { Players } from '../match.ts';
import type { Move } from '../meadow.ts';
import { sideAfter } from '../meadow.ts';
import { type Level, type Mode, modeName, type Side } from '../modes.ts';
import { numberedPuzzle, PUZZLE_COUNT, puzzleName } from '../puzzles/numbered.ts';
import { resolveSetup, type Setup, type SetupOptions } from '../setup.ts';
import { BASIC } from './basic.ts';
import { CLASSIC } from './classic.ts';
import { EXPERT } from './expert.ts';
import { NORMAL } from './normal.ts';
import type { ChapterScript, LessonScript, PositionScript } from './script.ts';

interface Position {
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

export interface Slide extends Position, Pointer {}

/** A position that needs an idea. It asks for one move. */
export interface Exercise extends Position {
  readonly id: string;
  readonly idea: IdeaName;
  readonly task: string;
  /** Every winning move. */
  readonly answers: readonly Move[];
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly side: Side;
  readonly idea: IdeaName;
  /** Every idea that its slides state. */
  readonly ideas: readonly IdeaName[];
  /** The idea in one sentence. */
  readonly rule: string;
  readonly slides: readonly Slide[];
  readonly exercises: readonly Exercise[];
}

export interface SchoolPuzzle {
  readonly number: number;
  readonly name: string;
  readonly side: Side;
  readonly difficulty: 1 | 2 | 3 | 4 | 5;
}

export interface Chapter {
  readonly id: Mode;
  readonly title: string;
  readonly blurb: string;
  readonly lessons: readonly Lesson[];
  /** The numbered puzzles of its mode, easiest first. */
  readonly puzzles: readonly SchoolPuzzle[];
  /** The lessons and the puzzles, in the order that they are taken. */
  readonly path: readonly (Lesson | SchoolPuzzle)[];
  readonly game: Players & { readonly id: string; readonly options: SetupOptions; readonly computer: Level };
}

/** The puzzles rise steadily, so each run of this many is a grade. */
const PUZZLES_PER_GRADE = 6;

function listed(list = ''): string[] {
  return list.split(' ').filter(Boolean);
}

function positionOf(mode: Mode, { moves, rock }: PositionScript): Position {
  return { setup: resolveSetup({ mode, obstacles: listed(rock) }), moves: listed(moves) };
}

function lessonOf(
  mode: Mode,
  { name, title, ideas, rule, shownOn, slides, task, exercises }: LessonScript,
): Lesson {
  const id = `${mode}-${name}`;
  const [idea] = ideas;
  const { setup, moves } = positionOf(mode, shownOn);
  return {
    id,
    get title() {
      return say(title);
    },
    side: sideAfter(moves),
    idea,
    ideas,
    get rule() {
      return say(rule);
    },
    slides: slides.map(({ text, cells, winds }, index) => ({
      setup,
      moves: [...moves, ...slides.slice(0, index + 1).flatMap(({ play }) => listed(play))],
      get text() {
        return say(text);
      },
      cells: listed(cells),
      winds: listed(winds).filter(isDirection),
    })),
    exercises: exercises.map((exercise, index) => ({
      id: `${id}-${index + 1}`,
      ...positionOf(mode, exercise),
      idea: exercise.idea ?? idea,
      get task() {
        return say(exercise.task ?? task);
      },
      answers: listed(exercise.answers),
    })),
  };
}

function puzzlesOf(mode: Mode): SchoolPuzzle[] {
  return Array.from({ length: PUZZLE_COUNT }, (_, index) => index + 1)
    .filter((number) => numberedPuzzle(number).mode === mode)
    .map((number) => ({
      number,
      get name() {
        return puzzleName(number);
      },
      side: sideAfter(numberedPuzzle(number).moves),
      difficulty: Math.ceil(number / PUZZLES_PER_GRADE) as SchoolPuzzle['difficulty'],
    }));
}

function chapterOf(script: ChapterScript): Chapter {
  const { mode, blurb, game } = script;
  const lessons = script.lessons.map((lesson) => lessonOf(mode, lesson));
  const puzzles = puzzlesOf(mode);
  const practice = script.lessons.map((lesson) =>
    puzzles.filter(({ number }) => lesson.puzzles?.includes(number)),
  );
  return {
    id: mode,
    get title() {
      return modeName(mode);
    },
    get blurb() {
      return say(blurb);
    },
    lessons,
    puzzles,
    path: lessons.flatMap((lesson, index) => [lesson, ...practice[index]]),
    game: { id: `${mode}-game`, options: { mode }, ...game },
  };
}

// Its words are getters, so that they follow the language. It is marked pure so that the worker, which never reads it, is built without it.
export const SCHOOL: readonly Chapter[] = /* @__PURE__ */ [NORMAL, CLASSIC, BASIC, EXPERT].map(chapterOf);

/** The lesson that teaches an idea: in the mode's own chapter if one there does, and for this side if it can be. */
export function lessonFor(mode: Mode, side: Side, idea: IdeaName): Lesson | undefined {
  const chapters = SCHOOL.toSorted((a, b) => Number(b.id === mode) - Number(a.id === mode));
  const teaching = chapters.flatMap(({ lessons }) => lessons).filter(({ ideas }) => ideas.includes(idea));
  return teaching.find((lesson) => lesson.side === side) ?? teaching[0];
}
