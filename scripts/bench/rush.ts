// Scripted players' Rush scores, and what Rush's and the daily's ponds cost to make.
import { monthFrom, weekdayOf } from '../../src/logic/calendar.ts';
import { dailyIdea } from '../../src/logic/pond/daily.ts';
import { rushPond } from '../../src/logic/pond/rush/ponds.ts';
import { BETWEEN_MS, PENALTY_MS, RUSH_MS, rushTally } from '../../src/logic/pond/rush/rules.ts';
import { searchDaily } from '../../src/logic/pond/setter/daily.ts';
import { type Study, shapeOf, studyOf } from '../../src/logic/pond/setter/study.ts';
import { createRandom, type Random } from '../../src/logic/random.ts';
import { percentile, printTable } from './figures.ts';

const SEEDS = 20;
const PLAYS = 10;
const PONDS = 90;

/** Milliseconds to look at each pad, to make a hop and to look one hop ahead at a fork; and the share of forks fluffed. */
const PLAYERS = [
  { name: 'New', look: 400, hop: 650, think: 1200, slips: 0.12 },
  { name: 'Careful', look: 300, hop: 450, think: 1000, slips: 0.02 },
  { name: 'Hasty', look: 60, hop: 250, think: 150, slips: 0.2 },
  { name: 'Practised', look: 150, hop: 300, think: 450, slips: 0.04 },
  { name: 'Expert', look: 70, hop: 180, think: 200, slips: 0.015 },
  { name: 'Flawless', look: 40, hop: 130, think: 100, slips: 0 },
  { name: 'Guessing', look: 0, hop: 130, think: 0, slips: 0.5 },
];
type Player = (typeof PLAYERS)[number];

function attempt({ strides }: Study, player: Player, random: Random): { ms: number; isCleared: boolean } {
  let ms = player.look * (strides.length + 1);
  for (const [made, { wrong }] of strides.entries()) {
    ms += player.hop;
    if (wrong.length === 0) continue;
    ms += player.think * (1 + Math.max(...wrong.map(({ depth }) => depth)));
    // A player who has gone wrong hops half of the way that is left before it shows.
    if (random.fraction() < player.slips) {
      return { ms: ms + (player.hop * (strides.length - made)) / 2, isCleared: false };
    }
  }
  return { ms, isCleared: true };
}

function rush(ponds: readonly Study[], player: Player, random: Random) {
  const past: { isMissed: boolean }[] = [];
  let spent = 0;
  for (const pond of ponds) {
    const { ms, isCleared } = attempt(pond, player, random);
    spent += ms;
    if (spent >= rushTally(past).allowedMs)
      return { ...rushTally(past), missed: past.filter(({ isMissed }) => isMissed).length };
    past.push({ isMissed: !isCleared });
    spent += isCleared ? BETWEEN_MS.cleared : BETWEEN_MS.missed;
  }
  throw new Error(`${player.name} needs more than ${PONDS} ponds.`);
}

function cpuTimed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  return { result, ms: process.cpuUsage(before).user / 1000 };
}

const studied = (rows: readonly string[]): Study => studyOf(rows.join(''), 32) as Study;
const middle = (values: readonly number[]): number => Math.round(percentile(values, 0.5));

const made = Array.from({ length: SEEDS }, (_, seed) =>
  Array.from({ length: PONDS }, (_, index) => cpuTimed(() => rushPond(seed, index + 1))),
);
const rushes = made.map((ponds) => ponds.map(({ result }) => studied(result)));
printTable(
  `Rush: ${SEEDS} seeds, each played ${PLAYS} times`,
  PLAYERS.map((player) => {
    const random = createRandom(player.name);
    const games = rushes.flatMap((ponds) => Array.from({ length: PLAYS }, () => rush(ponds, player, random)));
    const scores = games.map(({ score }) => score);
    return {
      Player: player.name,
      'Look, hop, think (ms)': `${player.look}, ${player.hop}, ${player.think}`,
      Slips: `${100 * player.slips}%`,
      Score: middle(scores),
      'Middle 80%': `${percentile(scores, 0.1)}–${percentile(scores, 0.9)}`,
      Missed: middle(games.map(({ missed }) => missed)),
      'Won back (s)': middle(
        games.map(({ allowedMs, missed }) => (allowedMs - RUSH_MS + PENALTY_MS * missed) / 1000),
      ),
    };
  }),
);
const costs = made.flat().map(({ ms }) => ms);
console.log(
  `\nA Rush pond takes ${middle(costs)} ms of CPU at the median, and ${Math.round(Math.max(...costs))} at worst.`,
);

const dailies = Array.from({ length: 12 }, (_, month) => monthFrom('2027-01-01', month))
  .flat()
  .map((day) => ({
    weekday: weekdayOf(day),
    ...cpuTimed(() => searchDaily(day, dailyIdea(day), weekdayOf(day))),
  }));
printTable(
  'The daily ponds of 2027',
  ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((name, weekday) => {
    const days = dailies.filter((day) => day.weekday === weekday);
    const ponds = days.flatMap(({ result }) => (result ? [studied(result)] : []));
    return {
      Day: name,
      Hops: middle(ponds.map(({ strides }) => strides.length)),
      'Random hops win 1 in': middle(ponds.map(({ odds }) => odds)),
      'CPU (ms)': middle(days.map(({ ms }) => ms)),
      Worst: Math.round(Math.max(...days.map(({ ms }) => ms))),
      Spares: days.length - ponds.length,
    };
  }),
);
const shapes = dailies.flatMap(({ result }) => (result ? [shapeOf(result)] : []));
console.log(`\n${shapes.length - new Set(shapes).size} of them repeat an earlier one, turned or mirrored.`);
