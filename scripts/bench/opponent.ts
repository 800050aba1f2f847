// Win rates and reply times. `npx tsx scripts/bench/opponent.ts 5` plays five times as many games.

import { LEVELS, type Level, SIDES } from '../../src/logic/dandelion/modes.ts';
import { chooseMove } from '../../src/logic/dandelion/opponent/choose.ts';
import { percent, percentile, printTable, timed } from './figures.ts';
import { nameOf, scaleAsked, VARIANTS, type Variant, winRate } from './games.ts';
import { type Player, randomPlayer } from './players.ts';

const SMALL = VARIANTS.filter(({ size }) => size === 5);
const LARGE = VARIANTS.filter(({ size }) => size > 5);

/** Master as Dandelion against a random Wind on Expert. */
const ODDS = [
  { goal: 'last-cell', size: 7, games: 60, target: 0.75 },
  { goal: 'last-cell', size: 10, games: 40, target: 0.55 },
  { goal: 'last-cell', size: 15, games: 10, target: null },
  { goal: 'cover', size: 7, games: 25, target: 0.98 },
  { goal: 'cover', size: 10, games: 25, target: 0.98 },
  { goal: 'cover', size: 15, games: 15, target: 0.98 },
] as const;

const scale = scaleAsked();
const replies: { level: Level; size: number; ms: number }[] = [];

function computer(level: Level): Player {
  return (meadow, seed) => {
    const { result, ms } = timed(() => chooseMove(meadow, level, seed));
    replies.push({ level, size: meadow.setup.size, ms });
    return result;
  };
}

function printLadder(
  boards: string,
  variants: readonly Variant[],
  rivals: readonly Level[],
  gamesFor: (level: Level) => number,
): void {
  const rows = LEVELS.map((level) => {
    const games = gamesFor(level) * scale;
    const rates = SIDES.flatMap((side) =>
      rivals.map((rival) => [
        `As ${side} v ${rival}`,
        percent(winRate(variants, games, side, computer(level), computer(rival))),
      ]),
    );
    return {
      Level: level,
      'Games a figure': games * variants.length,
      ...Object.fromEntries(rates),
    };
  });
  printTable(`Wins by level on ${boards}`, rows);
}

function printMasters(games: number): void {
  const rows = LARGE.filter(({ mode }) => mode === 'expert').map((variant) => ({
    Game: nameOf(variant),
    'Dandelion wins': percent(winRate([variant], games, 'dandelion', computer('master'), computer('master'))),
  }));
  printTable(`Master against Master (${games} games a figure)`, rows);
}

function printOdds(): void {
  const rows = ODDS.map(({ goal, size, games, target }) => {
    const variant = { mode: 'expert', size, goal } as const;
    const rate = winRate([variant], games * scale, 'dandelion', computer('master'), randomPlayer);
    return {
      Game: nameOf(variant),
      Games: games * scale,
      Wins: percent(rate),
      Target: target ? `at least ${percent(target)}: ${rate >= target ? 'met' : 'MISSED'}` : 'none',
    };
  });
  printTable('Master as Dandelion against a random Wind', rows);
}

function printReplyTimes(): void {
  const rows = [...new Set(VARIANTS.map(({ size }) => size))]
    .sort((a, b) => a - b)
    .flatMap((size) => LEVELS.map((level) => timesRow(size, level)));
  printTable('Reply times in all those games, in milliseconds', rows);
}

function timesRow(size: number, level: Level): Record<string, string | number> {
  const times = replies.filter((reply) => reply.size === size && reply.level === level).map(({ ms }) => ms);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share));
  const isMet = worst <= 1500 && (size > 5 || high <= 300);
  return {
    Board: `${size}×${size}`,
    Level: level,
    Replies: times.length,
    Median: median.toFixed(1),
    '95th percentile': high.toFixed(1),
    Worst: worst.toFixed(1),
    Target: `${size === 5 ? '95th percentile 300, ' : ''}worst 1,500: ${isMet ? 'met' : 'MISSED'}`,
  };
}

printLadder('5×5', SMALL, ['easy', 'medium', 'hard'], () => 20);
printLadder('the larger boards', LARGE, ['medium'], (level) => (level === 'master' ? 6 : 20));
printMasters(3 * scale);
printOdds();
printReplyTimes();
