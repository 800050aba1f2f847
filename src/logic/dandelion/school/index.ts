import { isDirection } from '../../grid.ts';
import { remembered } from '../../remembered.ts';
import { type Language, say, spoken } from '../../say.ts';
import type { IdeaName } from '../ideas/readings.ts';
import type { Pointer } from '../ideas/steps.ts';
import type { Players, Position } from '../match.ts';
import { type Move, sideAfter } from '../meadow.ts';
import { type Level, type Mode, modeName, type Side } from '../modes.ts';
import { numberedPuzzle, puzzleName } from '../puzzles/numbered.ts';
import { resolveSetup, type SetupOptions } from '../setup.ts';
import { BASIC } from './basic.ts';
import { CLASSIC } from './classic.ts';
import { EXPERT } from './expert.ts';
import { NORMAL } from './normal.ts';
import type { ChapterScript, LessonScript, PositionScript } from './script.ts';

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

/** The School as it is written, which is all that the menu needs. */
export const SCRIPTS: readonly ChapterScript[] = [NORMAL, CLASSIC, BASIC, EXPERT];

/** The puzzles rise steadily, so each run of this many is a grade. */
const PUZZLES_PER_GRADE = 6;

function listed(list = ''): string[] {
  return list.split(' ').filter(Boolean);
}

function positionOf(mode: Mode, { moves, rock }: PositionScript): Position {
  return { setup: resolveSetup({ mode, obstacles: listed(rock) }), moves: listed(moves) };
}

export function exerciseIds({ id, exercises }: LessonScript): string[] {
  return exercises.map((_, index) => `${id}-${index + 1}`);
}

function lessonOf(mode: Mode, script: LessonScript): Lesson {
  const { id, title, ideas, rule, shownOn, slides, task, exercises } = script;
  const [idea] = ideas;
  const { setup, moves } = positionOf(mode, shownOn);
  return {
    id,
    title: say(title),
    side: sideAfter(moves),
    idea,
    ideas,
    rule: say(rule),
    slides: slides.map(({ text, cells, winds }, index) => ({
      setup,
      moves: [...moves, ...slides.slice(0, index + 1).flatMap(({ play }) => listed(play))],
      text: say(text),
      cells: listed(cells),
      winds: listed(winds).filter(isDirection),
    })),
    exercises: exercises.map((exercise, index) => ({
      id: exerciseIds(script)[index],
      ...positionOf(mode, exercise),
      idea: exercise.idea ?? idea,
      task: say(exercise.task ?? task),
      answers: listed(exercise.answers),
    })),
  };
}

export function schoolPuzzle(number: number): SchoolPuzzle {
  const difficulty = Math.ceil(number / PUZZLES_PER_GRADE) as SchoolPuzzle['difficulty'];
  return { number, name: puzzleName(number), side: sideAfter(numberedPuzzle(number).moves), difficulty };
}

function chapterOf({ mode, blurb, lessons, game }: ChapterScript): Chapter {
  const path = lessons.flatMap((lesson) => [
    lessonOf(mode, lesson),
    ...(lesson.puzzles ?? []).map(schoolPuzzle),
  ]);
  return {
    id: mode,
    title: modeName(mode),
    blurb: say(blurb),
    lessons: path.filter((stop) => 'slides' in stop),
    puzzles: path.filter((stop) => 'number' in stop).sort((a, b) => a.number - b.number),
    path,
    game: { id: `${mode}-game`, options: { mode }, ...game },
  };
}

const chaptersIn = remembered((_: Language) => SCRIPTS.map(chapterOf));

/** The chapters, in the player's language. */
export function school(): readonly Chapter[] {
  return chaptersIn(spoken());
}

/** One that no longer exists gives way to the first. */
export function lessonCalled(id: string | undefined): Lesson {
  const lessons = school().flatMap((chapter) => chapter.lessons);
  return lessons.find((lesson) => lesson.id === id) ?? lessons[0];
}

/** The lesson that teaches an idea: in the mode's own chapter if one there does, and for this side if it can be. */
export function lessonFor(mode: Mode, side: Side, idea: IdeaName): Lesson | undefined {
  const chapters = school().toSorted((a, b) => Number(b.id === mode) - Number(a.id === mode));
  const teaching = chapters.flatMap(({ lessons }) => lessons).filter(({ ideas }) => ideas.includes(idea));
  return teaching.find((lesson) => lesson.side === side) ?? teaching[0];
}
