import * as v from 'valibot';
import { isDay } from '../calendar.ts';
import type { Match } from '../dandelion/match.ts';
import { start } from '../dandelion/meadow.ts';
import { GOAL_NAMES, LEVELS, MODE_NAMES, SIDES } from '../dandelion/modes.ts';
import { PUZZLE_COUNT } from '../dandelion/puzzles/index.ts';
import { after } from '../dandelion/rules.ts';
import { resolveSetup } from '../dandelion/setup.ts';
import { LEVEL_COUNT } from '../pond/levels.ts';
import { OUTING_KINDS, type Outing, stateOf } from '../pond/outing.ts';
import { seedText } from '../random.ts';
import { type Games, MOTIONS, type Settings, type Slot } from './progress.ts';
import { type SavedGame, slotOf } from './saved-game.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;
export type Schemas<Section> = { readonly [Key in keyof Section]: Schema<Section[Key]> };

/** Far beyond any real game, and few enough to replay at once. */
const MOST_POND_MOVES = 50_000;

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && least <= Number(value) && Number(value) <= most,
  );
}

/** The rules have the last word: `test` throws a `RangeError` at whatever they do not allow. */
function lawful<Value>(shape: Schema<Value>, test: (value: Value) => unknown): Schema<Value> {
  return v.pipe(
    shape,
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (!dataset.issues) test(dataset.value as Value);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        addIssue({ message: error.message });
      }
    }),
  );
}

const count = wholeNumber(0);
const board = { mode: v.picklist(MODE_NAMES), size: count, goal: v.picklist(GOAL_NAMES) };
const players = { side: v.picklist(SIDES), computer: v.nullable(v.picklist(LEVELS)) };
const effort = { retries: count, hints: count };

export const DAY = v.custom<string>(isDay);
export const LESSON = v.string();
export const LEVEL = wholeNumber(1, LEVEL_COUNT);
export const PUZZLE_NUMBER = wholeNumber(1, PUZZLE_COUNT);
export const BEST_RUN = v.nullable(v.object({ cleared: wholeNumber(0, LEVEL_COUNT), ...effort }));
export const DAILY_POND = v.tuple([DAY, v.object(effort)]);

export const SETTINGS: Schemas<Settings> = {
  muted: v.boolean(),
  motion: v.picklist(MOTIONS),
  sureCells: v.boolean(),
  setup: lawful(v.object(board), resolveSetup),
  players: v.object(players),
};

const match = v.object({
  setup: v.object({ ...board, obstacles: v.array(v.string()) }),
  moves: v.array(v.string()),
  ...players,
  seed: v.string(),
  tally: v.tuple([count, count]),
  puzzle: v.nullable(v.object({ id: v.union([PUZZLE_NUMBER, DAY]), opening: count })),
});

const outing = v.object({
  kind: v.picklist(OUTING_KINDS),
  seed: v.string(),
  level: LEVEL,
  moves: v.string(),
});

function replayMatch({ setup, moves, seed, puzzle }: Match): void {
  seedText(seed);
  after(start(setup), moves);
  if (puzzle && puzzle.opening > moves.length) throw new RangeError('The puzzle’s first moves are missing.');
}

function replayPond(game: Outing): void {
  if (game.moves.length > MOST_POND_MOVES) throw new RangeError('It has too many moves.');
  stateOf(game);
}

function slot<Saved extends SavedGame>(
  name: Slot,
  shape: Schema<Saved>,
  replay: (game: Saved) => void,
): Schema<Saved | null> {
  return v.nullable(
    lawful(shape, (game) => {
      if (slotOf(game) !== name) throw new RangeError('It holds another kind of game.');
      replay(game);
    }),
  );
}

export const GAMES: Schemas<Games> = {
  match: slot('match', match, replayMatch),
  puzzle: slot('puzzle', match, replayMatch),
  dailyPuzzle: slot('dailyPuzzle', match, replayMatch),
  run: slot('run', outing, replayPond),
  practice: slot('practice', outing, replayPond),
  daily: slot('daily', outing, replayPond),
};
