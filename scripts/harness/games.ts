import { type Match, meadowOf, newMatch } from '../../src/logic/dandelion/match.ts';
import { after, legalMoves } from '../../src/logic/dandelion/rules.ts';
import type { SetupOptions } from '../../src/logic/dandelion/setup.ts';
import type { GameData } from '../../src/logic/games.ts';
import type { Cardinal } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { newJourney, newRun, stateOf } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { start } from '../../src/logic/pond/run.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import type { Match as PondMatch } from '../../src/logic/pond/ways.ts';
import type { Progress } from '../../src/logic/progress/progress.ts';
import { createRandom } from '../../src/logic/random.ts';

const SEED = 'summer';

/** A game as it is saved, or just its match. */
export type Sample = GameData | Match | PondMatch;

export function dataOf(sample: Sample): GameData {
  if ('setup' in sample) return { kind: 'dandelion', match: sample };
  return 'way' in sample ? { kind: 'pond', match: sample } : sample;
}

/** A match against the computer after this many seeded moves, or at its end. */
export function matchAfter(setup: SetupOptions, count: number, seed = SEED): Match {
  const match = newMatch(setup, { side: count % 2 === 0 ? 'dandelion' : 'wind', computer: 'easy' }, seed);
  const random = createRandom(seed);
  let meadow = meadowOf(match);
  while (!meadow.winner && meadow.moves.length < count)
    meadow = after(meadow, [random.pick(legalMoves(meadow))]);
  return { ...match, moves: meadow.moves };
}

/** Hops that lose a pond, if any do. */
export function losingHops(pond = start(SEED, 8)): string | null {
  if (pond.status === 'lost') return '';
  for (const { direction } of reachable(pond)) {
    const outcome = hop(pond, direction);
    const rest = outcome.ok ? losingHops(outcome.state) : null;
    if (rest !== null) return direction + rest;
  }
  return null;
}

function hopsOf(seed: string, level: number): readonly Cardinal[] {
  return start(seed, level).route;
}

export function routeOf(seed: string, level: number): string {
  return hopsOf(seed, level).join('');
}

/** A run with every level before this one cleared, and some hops made on it. */
export function runAt(level: number, hops = 0, seed = SEED): PondMatch {
  const cleared = Array.from({ length: level - 1 }, (_, index) => routeOf(seed, index + 1));
  return { ...newRun(seed), moves: cleared.join('') + routeOf(seed, level).slice(0, hops) };
}

export function withMoves(match: PondMatch, moves?: string | null): PondMatch {
  return { ...match, moves: match.moves + moves };
}

/** A match with its pond cleared. */
export function cleared(match: PondMatch): PondMatch {
  return withMoves(match, routes(stateOf(match).pond, 1)[0]);
}

/** A pond of the Journey after some hops of its route, or all. */
export function journeyAt(water: number, number: number, hops?: number): PondMatch {
  const [route] = routes(fromRows(JOURNEY[water - 1].ponds[number - 1].rows), 1);
  return withMoves(newJourney(water, number), route.slice(0, hops));
}

/** The records of a player who has cleared the Journey's first ponds, two in three with no hint. */
export function journeyUpTo(count: number): Partial<Progress['records']> {
  const places = JOURNEY.flatMap(({ path }, water) => path.map((number) => `${water + 1}-${number}`));
  const journeyCleared = places.slice(0, count);
  return { journeyCleared, journeyUnaided: journeyCleared.filter((_, index) => index % 3 < 2) };
}
