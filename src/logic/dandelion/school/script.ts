import type { Cell } from '../../grid.ts';
import type { PlainKey } from '../../say.ts';
import type { IdeaName } from '../ideas/readings.ts';
import type { Level, Mode, Side } from '../modes.ts';

/** Moves, cells or winds, with spaces between them. */
type List = string;

export interface PositionScript {
  readonly moves: List;
  readonly rock?: Cell;
}

interface SlideScript {
  /** Moves made since the slide before. */
  readonly play?: List;
  readonly text: PlainKey;
  readonly cells?: List;
  readonly winds?: List;
}

interface ExerciseScript extends PositionScript {
  readonly answers: List;
  /** Where these differ from the lesson's. */
  readonly idea?: IdeaName;
  readonly task?: PlainKey;
}

/** A lesson as it is written. Saves hold its id, and each exercise's place in the list. */
export interface LessonScript {
  readonly id: string;
  readonly title: PlainKey;
  /** The ideas that its slides state, the main one first. */
  readonly ideas: readonly IdeaName[];
  readonly rule: PlainKey;
  readonly shownOn: PositionScript;
  readonly slides: readonly SlideScript[];
  readonly task: PlainKey;
  readonly exercises: readonly ExerciseScript[];
  /** The numbered puzzles that follow it on the path. */
  readonly puzzles?: readonly number[];
}

export interface ChapterScript {
  readonly mode: Mode;
  readonly blurb: PlainKey;
  readonly lessons: readonly LessonScript[];
  readonly game: { readonly side: Side; readonly computer: Level };
}
