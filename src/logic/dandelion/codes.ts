import * as v from 'valibot';
import { wordsFor } from '../codes/form.ts';
import { isDirection } from '../grid.ts';
import { CodeFault, type Codes } from '../rulebook.ts';
import { say } from '../say.ts';
import { quoted } from '../words.ts';
import { faultInMatch, type Match, newMatch, type PuzzleId, TWO_PLAYERS } from './match.ts';
import type { Move } from './meadow.ts';
import { ALL_MODE_NAMES, GOAL_NAMES, MODES, type Mode } from './modes.ts';
import { isPuzzleId, PUZZLE_COUNT } from './puzzles/numbered.ts';
import type { SetupOptions } from './setup.ts';

export type Coded =
  { readonly kind: 'match'; readonly match: Match } | { readonly kind: 'puzzle'; readonly id: PuzzleId };

/** A match's code holds its position but not its players. */
export const CODES: Codes<Coded> = {
  keywords: [...ALL_MODE_NAMES, 'puzzle'],
  kinds: ['match', 'puzzle'],
  read(keyword, parts) {
    const words = parts.map(({ word }) => word);
    if (keyword !== 'puzzle') return { kind: 'match', match: readMatch(keyword as Mode, words) };
    const [id] = wordsFor('puzzle/NUMBER', parts);
    return { kind: 'puzzle', id: checkedPuzzleId(/^\d+$/.test(id) ? Number(id) : id) };
  },
  make: (coded) =>
    coded.kind === 'match' ? makeMatchCode(coded.match) : `puzzle/${checkedPuzzleId(coded.id)}`,
};

function checkedPuzzleId(id: PuzzleId): PuzzleId {
  if (isPuzzleId(id)) return id;
  const isMeantAsDay = typeof id === 'string' && /^\d+-/.test(id);
  throw new CodeFault(
    say(isMeantAsDay ? 'setup.noSuchDay' : 'setup.noSuchPuzzle', { most: PUZZLE_COUNT, id: quoted(id) }),
  );
}

function checkedMatch(match: Match): Match {
  const fault = faultInMatch(match);
  if (fault) throw new CodeFault(fault);
  return match;
}

type Options = SetupOptions & Pick<Match, 'firstScore'>;

/** A program may hand `makeCode` anything. */
const MATCH = v.object({
  setup: v.object({
    mode: v.picklist(ALL_MODE_NAMES),
    size: v.number(),
    goal: v.string(),
    obstacles: v.array(v.string()),
  }),
  moves: v.array(v.string()),
  firstScore: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

/** A code names only what its mode leaves open, so most are just `MODE/MOVES`. */
function makeMatchCode(match: Match): string {
  if (!v.safeParse(MATCH, match).success)
    throw new RangeError('A match has a setup and moves, as parseCode() gives it.');
  const { setup, moves, firstScore } = checkedMatch(match);
  const { mode, size, goal, obstacles } = setup;
  const rules = MODES[mode];
  const hasRocks = Boolean(rules.obstacles[size]);
  const parts = [
    mode,
    (hasRocks || size !== rules.sizes[0]) && `${size}x${size}`,
    goal !== rules.goals[0] && goal,
    hasRocks && `rocks-${obstacles.join('-') || 'none'}`,
    firstScore !== undefined && `first-${firstScore}`,
    moves.join('-'),
  ];
  return parts.filter(Boolean).join('/');
}

/** The match that the words after the mode describe, or a `CodeFault` that says what is wrong and where. */
function readMatch(mode: Mode, words: readonly string[]): Match {
  let options: Options = { mode };
  let moves: Move[] = [];
  for (const [index, word] of words.entries()) {
    const option = optionIn(word.replace(/\s/g, ''));
    if (option && Object.keys(option)[0] in options) {
      throw new CodeFault(say('setup.setTwice', { word: quoted(word) }));
    }
    if (option) options = { ...options, ...option };
    else if (index === words.length - 1) moves = movesIn(word);
    else throw new CodeFault(say('setup.strayWord', { word: quoted(word) }));
  }
  const { firstScore } = options;
  const fresh = newMatch(options, TWO_PLAYERS, '');
  // The first player began as Dandelion, so in a second game they are Wind.
  const match: Match = firstScore === undefined ? fresh : { ...fresh, side: 'wind', firstScore };
  return checkedMatch({ ...match, moves });
}

function optionIn(word: string): Partial<Options> | null {
  const size = word.match(/^(\d+)(?:[x×]\1)?$/)?.[1];
  if (size) return { size: Number(size) };
  if (/^\d+[x×]\d+$/.test(word)) throw new CodeFault(say('setup.notSquare', { word: quoted(word) }));
  const goal = GOAL_NAMES.find((name) => name === word);
  if (goal) return { goal };
  const firstScore = word.match(/^first-(\d+)$/)?.[1];
  if (firstScore) return { firstScore: Number(firstScore) };
  const [first, ...cells] = word.split(/-+/);
  if (first !== 'rocks' || cells.length === 0) return null;
  return { obstacles: cells.join() === 'none' ? [] : cells };
}

function movesIn(word: string): Move[] {
  // Among dashes a space is what is left of a line break. Without them it parts the moves.
  const names = word.includes('-') ? word.replace(/\s/g, '').split(/[-,]/) : word.split(/[\s,]/);
  return names.filter(Boolean).map((name) => (isDirection(name.toUpperCase()) ? name.toUpperCase() : name));
}
