// What programs may rely on. Every argument is checked here, so that nothing behind it need be.

import * as v from 'valibot';
import { checked, faultless, not } from '../checked.ts';
import { CARDINALS, isCell, isInside, pointOf } from '../grid.ts';
import { type Outcome, type Refusal, refuse } from '../outcome.ts';
import { quoted } from '../words.ts';
import { LEVEL_COUNT, REACH } from './levels.ts';
import * as matches from './match.ts';
import { matchOf, OUTING, type Outing, outingOf } from './outing.ts';
import { PIECES, SIGNS } from './pieces.ts';
import type { Pond } from './pond.ts';
import type { Position } from './position.ts';
import * as rows from './rows.ts';
import * as rules from './rules.ts';
import * as run from './run.ts';
import * as analysis from './search/analysis.ts';
import * as hints from './search/hints.ts';
import * as search from './search/routes.ts';
import { rulesOf } from './ways.ts';

export { JOURNEY } from './journey/index.ts';
export { rushPond } from './rush/ponds.ts';
export type { Outing, Pond, Position };

export type OutingState = matches.MatchState & { readonly outing: Outing };
export type OutingEvent = matches.MatchEvent | { readonly type: 'hinted'; readonly hint: hints.PondHint };

/** There are no more letters for columns. */
const MOST_COLUMNS = 26;

function whole(name: string, least: number, most = Infinity) {
  const rule = `${name} is a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`;
  const isAllowed = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(isAllowed, not(rule));
}

const oneOf = <const Options extends readonly string[]>(name: string, options: Options) =>
  v.picklist(options, not(`${name} is one of ${options.join(' ')}`));

const CELL = v.custom<string>(isCell, ({ input }) => `${quoted(input)} is not a cell, such as c3.`);
const CELLS = v.array(CELL, 'Pads and trails are lists of cells.');
const SIGNS_BY_CELL = v.record(
  CELL,
  oneOf('A piece', SIGNS),
  'A pond’s pieces are a sign for each of their cells.',
);
const HOP = v.picklist(
  CARDINALS,
  ({ input }) => `${quoted(input)} is not a hop: the frog goes N, E, S or W.`,
);
const LEVEL = whole('A level', 1, LEVEL_COUNT);
const BUDGET = v.optional(
  v.pipe(v.number('A budget is a number of positions.'), v.minValue(0, 'A budget is 0 or more.')),
);
const LIMIT = v.union([v.literal(Infinity), whole('A limit', 0)], 'A limit is a whole number of routes.');
const ROWS = v.array(v.string('A row is text.'), 'A pond is a list of rows, each written as text.');
const TEXT_OR_ROWS = v.union([v.string(), ROWS], 'A pond is text, or a list of rows.');
const HINTS = whole('A count of hints', 0);
const RETRIES = whole('A count of retries', 0);

/** A pond may be given as bare data, with only its first four fields. */
const POND = v.pipe(
  v.object(
    {
      size: whole('A pond’s size', 1, MOST_COLUMNS),
      reach: whole('A reach', 1),
      frog: CELL,
      pads: CELLS,
      pieces: v.optional(SIGNS_BY_CELL),
      firstPieces: v.optional(SIGNS_BY_CELL),
      trail: v.optional(CELLS),
      seed: v.optional(v.union([v.string(), v.number()], 'A seed is text or a number.')),
      level: v.optional(whole('A level', 1)),
      firstLevel: v.optional(whole('A first level', 1)),
      retries: v.optional(RETRIES),
      status: v.optional(oneOf('A status', ['playing', 'lost', 'cleared', 'ended'])),
    },
    'A pond has a size, a reach, a frog and a list of pads.',
  ),
  faultless((pond) => misfitIn(pond)),
);

const STATE = v.object(
  {
    outing: OUTING,
    pond: v.intersect([POND, v.object({ trail: CELLS })]),
    hintsUsed: HINTS,
    hintsLeft: v.nullable(HINTS),
    hinted: v.array(v.string()),
    lastAttempt: v.nullable(CELLS),
    history: v.array(v.object({ retries: RETRIES, hints: HINTS })),
  },
  'A game in play is a state that `replayOuting` or `act` gave.',
);

function misfitIn(pond: Position & { trail?: string[] }): string | undefined {
  const { size, reach, frog, pads, pieces = {}, trail } = pond;
  const cells = [frog, ...pads, ...Object.keys(pieces), ...(trail?.at(-1) === frog ? trail : [])];
  const outside = cells.find((cell) => !isInside(pointOf(cell), size));
  if (outside) return `${quoted(outside)} is not a cell of a ${size}×${size} pond.`;
  if (new Set(pads).size < pads.length) return 'A pond lists each of its pads once.';
  if (pads.includes(frog) && pieces[frog] !== 'L') return `The frog’s own pad, ${frog}, needs no landing.`;
  for (const [cell, sign] of Object.entries(pieces)) {
    const { isAfloat, landings } = PIECES[sign];
    const fits = pads.includes(cell) === landings > Number(cell === frog) && (isAfloat || cell !== frog);
    if (reach !== REACH) return `A pond with pieces has a reach of ${REACH}, not ${reach}.`;
    if (!fits) return `${quoted(sign)} cannot stand on ${cell}.`;
  }
  return undefined;
}

/** For a function that takes players' input, and so refuses what does not fit. */
function refusing<Args extends unknown[], Answer>(
  run: (...args: Args) => Answer,
  schemas: readonly v.GenericSchema[],
): (...args: Args) => Answer | Refusal {
  const strict = checked(run, schemas);
  return (...args) => {
    try {
      return strict(...args);
    } catch (error) {
      if (error instanceof RangeError) return refuse(error.message);
      throw error;
    }
  };
}

export const start = checked(run.start, [v.unknown(), v.optional(LEVEL)]);
export const hop = refusing(rules.hop, [POND, HOP]);
export const next = checked(run.next, [POND]);
export const stop = checked(rules.stop, [POND]);
export const report = checked(run.report, [POND]);

export const fromRows = checked(rows.fromRows, [ROWS]);
export const parseRows = refusing(rows.parseRows, [TEXT_OR_ROWS]);
export const toRows = checked(rows.toRows, [POND]);

export const routes = checked(search.routes, [POND, LIMIT, BUDGET]);
export const analyse = checked(analysis.analyse, [ROWS, BUDGET]);
export const hasRoute = checked(analysis.hasRoute, [ROWS, BUDGET]);
export const findHint = checked(hints.findHint, [POND, BUDGET]);
export const mistakeOf = checked(hints.mistakeOf, [POND]);

export const replayOuting = refusing(
  (outing: Outing) => withOuting(matches.replay(readOuting(outing))),
  [OUTING],
);
export const act = refusing(actWithHint, [STATE, oneOf('A move', matches.MOVES)]);
export const nextEndless = checked(sequelOf, [OUTING]);

/** One move of a game. A hint is found as well as paid for. */
function actWithHint(state: OutingState, move: matches.Move): Outcome<OutingState, OutingEvent> {
  const turn = withOuting(matches.act({ ...state, match: readOuting(state.outing) }, move));
  if (!turn.ok || move !== 'H') return turn;
  const found = hints.findHint(state.pond);
  return found.ok ? { ...turn, events: [{ type: 'hinted', hint: found.hint }] } : found;
}

/** The endless pond that follows this one, in the same water. */
function sequelOf(outing: Outing): Outing {
  const match = readOuting(outing);
  const { sequel, rollsOn } = rulesOf(match);
  if (!sequel || rollsOn) throw new RangeError('Only an endless pond has another after it.');
  return outingOf(sequel(match));
}

const readOuting = (outing: Outing) => matchOf(v.parse(OUTING, outing));

function withOuting(turn: matches.Turn): Outcome<OutingState, OutingEvent> {
  return turn.ok ? { ...turn, state: { ...turn.state, outing: outingOf(turn.state.match) } } : turn;
}
