// Times the pond generators, and has the tests' plain solvers judge what they make.
import { searchEndless } from '../../src/logic/pond/endless/index.ts';
import { searchLayout } from '../../src/logic/pond/generator/index.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../src/logic/pond/levels.ts';
import type { Pond } from '../../src/logic/pond/pond.ts';
import { toRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { start } from '../../src/logic/pond/run.ts';
import { findHint } from '../../src/logic/pond/search/hints.ts';
import { winsOf } from '../../tests/logic/pond/plain-rows.ts';
import { clearRate, countRoutes, MINDLESS_PLAYERS } from '../../tests/logic/pond/plain-solver.ts';
import { percent, percentile, printTable, timed } from './figures.ts';

const SEEDS = Array.from({ length: 1000 }, (_, index) => String(index));
const TARGET_MS = { median: 20, worst: 250 };
const ENDLESS_SEEDS = SEEDS.slice(0, 200);
const ENDLESS_TARGET_MS = 1000;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

function range(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least}–${most}`;
}

/** For each pad on the route with a choice, the most hops it takes to see that a wrong one fails. */
function forkDepths(first: Pond): number[] {
  const depths: number[] = [];
  let pond = first;
  for (const direction of first.route) {
    const found = findHint(pond);
    const hint = found.ok ? found.hint : null;
    const outcome = hop(pond, direction);
    if (hint?.kind !== 'hop' || !outcome.ok) throw new Error(`Seed ${pond.seed}’s route does not clear it.`);
    if (hint.others.length > 0) depths.push(Math.max(...hint.others.map(({ path }) => path.length + 1)));
    pond = outcome.state;
  }
  return depths;
}

function countFallbacks(ponds: readonly Pond[], level: number): number {
  const spare = searchLayout('spare', level)?.route.join('');
  return ponds.filter(({ seed, route }) => route.join('') === spare && !searchLayout(seed, level)).length;
}

const making: Record<string, string | number>[] = [];
const playing: Record<string, string | number>[] = [];

for (let level = 1; level <= LEVEL_COUNT; level++) {
  const runs = SEEDS.map((seed) => timed(() => start(seed, level)));
  const ponds = runs.map(({ result }) => result);
  const times = runs.map(({ ms }) => ms);
  const [median, worst] = [percentile(times, 0.5), percentile(times, 1)];
  making.push({
    Level: level,
    'Median ms': median.toFixed(1),
    'Worst ms': worst.toFixed(1),
    'Different ponds': new Set(ponds.map(({ frog, pads }) => frog + pads.join(''))).size,
    Fallbacks: countFallbacks(ponds, level),
  });
  if (median > TARGET_MS.median || worst > TARGET_MS.worst) {
    console.error(
      `Level ${level} misses ${TARGET_MS.median} ms at the median or ${TARGET_MS.worst} ms at worst.`,
    );
    process.exitCode = 1;
  }

  const random = ponds.map((pond) => clearRate(pond));
  const depths = ponds.map(forkDepths);
  const isBeaten = (pond: Pond): boolean => MINDLESS_PLAYERS.some((player) => clearRate(pond, player) > 0);
  playing.push({
    Level: level,
    Routes: range(ponds.map(countRoutes)),
    Forks: mean(depths.map((forks) => forks.length)).toFixed(1),
    'Refutation depth, mean': mean(depths.map((forks) => (forks.length > 0 ? mean(forks) : 0))).toFixed(1),
    Deepest: range(depths.map((forks) => Math.max(0, ...forks))),
    'Random clears, mean': percent(mean(random), 3),
    'Random, easiest pond': percent(Math.max(...random), 3),
    'Mindless clears, mean': percent(mean(ponds.map((pond) => clearRate(pond, MINDLESS_PLAYERS[0]))), 1),
    'Ponds any mindless reading can clear': ponds.filter(isBeaten).length,
  });
}

printTable(`Making ponds (${SEEDS.length} seeds a level)`, making);
printTable(`Playing ponds (${SEEDS.length} seeds a level, exact rates)`, playing);

const endless = JOURNEY.filter(({ stars }) => stars === 0).map(({ name }, index) => {
  const runs = ENDLESS_SEEDS.map((seed) => timed(() => searchEndless(seed, index + 1)));
  const times = runs.map(({ ms }) => ms);
  const ponds = runs.flatMap(({ result }) => (result ? [toRows(result)] : []));
  const wins = ponds.map((rows) => winsOf(rows));
  if (percentile(times, 1) > ENDLESS_TARGET_MS) {
    console.error(`${name} misses ${ENDLESS_TARGET_MS} ms at worst.`);
    process.exitCode = 1;
  }
  return {
    Water: name,
    'Median ms': percentile(times, 0.5).toFixed(1),
    'Worst ms': percentile(times, 1).toFixed(1),
    'Different ponds': new Set(ponds.map(String)).size,
    Fallbacks: runs.length - ponds.length,
    Routes: range(wins.map(({ length }) => length)),
    'Random, easiest pond': percent(Math.max(...wins.map(([{ odds }]) => 1 / odds)), 3),
  };
});

printTable(`Endless ponds (${ENDLESS_SEEDS.length} seeds a water)`, endless);
