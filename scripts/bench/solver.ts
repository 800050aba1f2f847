// Lists each 5×5 mode's winning openings from cold: by search, with no book, in a fresh process each time.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { start } from '../../src/logic/dandelion/meadow.ts';
import type { Mode } from '../../src/logic/dandelion/modes.ts';
import { NO_BOOK } from '../../src/logic/dandelion/solver/book.ts';
import { Solver } from '../../src/logic/dandelion/solver/solver.ts';
import { percentile, printTable, timed } from './figures.ts';

const MODES: readonly Mode[] = ['classic', 'basic', 'normal'];
const RUNS = 7;
const TARGET = { mode: 'classic', ms: 200, megabytes: 64 };

interface Run {
  readonly openings: number;
  readonly nodes: number;
  readonly ms: number;
  /** How far the process's peak resident memory rose above what it held before the search. */
  readonly megabytes: number;
}

function solveHere(mode: Mode): Run {
  const before = process.memoryUsage.rss();
  const { result, ms } = timed(() => {
    const solver = new Solver(start({ mode }), Infinity, NO_BOOK);
    return { openings: solver.winningMovesAfter([])?.length ?? 0, nodes: solver.nodes };
  });
  return { ...result, ms, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 };
}

function solveInFreshProcess(mode: Mode): Run {
  const script = fileURLToPath(import.meta.url);
  return JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', script, mode], { encoding: 'utf8' }));
}

function rowFor(mode: Mode): Record<string, string | number> {
  const runs = Array.from({ length: RUNS }, () => solveInFreshProcess(mode));
  const times = runs.map(({ ms }) => ms);
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const met = Math.max(...times) <= TARGET.ms && megabytes <= TARGET.megabytes;
  return {
    Mode: mode,
    'Winning openings': runs[0].openings,
    Nodes: runs[0].nodes.toLocaleString('en-GB'),
    'Median ms': percentile(times, 0.5).toFixed(0),
    'Worst ms': Math.max(...times).toFixed(0),
    'Most MB': megabytes.toFixed(0),
    Target:
      mode === TARGET.mode ? `${TARGET.ms} ms and ${TARGET.megabytes} MB: ${met ? 'met' : 'MISSED'}` : 'none',
  };
}

const asked = MODES.find((mode) => mode === process.argv[2]);
if (asked) console.log(JSON.stringify(solveHere(asked)));
else printTable(`Solver: every 5×5 opening from cold, in ${RUNS} fresh processes`, MODES.map(rowFor));
