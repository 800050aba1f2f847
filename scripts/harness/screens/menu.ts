import { puzzleMatch } from '../../../src/logic/dandelion/puzzles/index.ts';
import { newDaily } from '../../../src/logic/pond/match.ts';
import { cleared, matchAfter, runAt } from '../games.ts';

import type { Screen } from '../screen.ts';

const daily = newDaily('2026-07-03');
const MY_GAMES = [
  runAt(6, 3),
  matchAfter({ mode: 'normal' }, 6),
  matchAfter({ mode: 'classic' }, 14),
  cleared(daily),
  matchAfter({ mode: 'expert', size: 15 }, 12),
  puzzleMatch(21),
];
const daysAgo = (count: number): string => new Date(Date.now() - count * 86_400_000).toLocaleDateString('sv');
const DAILIES = { dailyPuzzles: [9, 8, 3, 2, 1].map(daysAgo), offDayPuzzles: [daysAgo(6)] };

export const MENU_SCREENS = {
  menu: {},
  'menu-continue': {
    others: MY_GAMES,
    records: { ...DAILIES, bestRun: { cleared: 10, retries: 2, hints: 1 } },
  },
  'my-games': { others: MY_GAMES, press: ['My games'], awaits: '.games' },
  'no-games': { press: ['My games'], awaits: '.no-games' },
  erase: { press: ['Settings', 'Erase my progress'], awaits: 'dialog ~ dialog' },
  settings: { press: ['Settings'], awaits: 'dialog' },
  import: { press: ['Settings', 'Import'], awaits: 'dialog textarea' },
  code: { press: ['My games', 'Enter a code'], awaits: 'dialog input' },
  credits: { press: ['Settings', 'Credits'], awaits: '.credits' },
  today: { place: 'today', records: DAILIES },
  'today-solved': { place: 'today', records: { dailyPuzzles: [0, 1].map(daysAgo) } },
} satisfies Record<string, Screen>;
