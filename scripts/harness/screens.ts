import type { Page } from '@playwright/test';
import type { Match } from '../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { SCHOOL } from '../../src/logic/dandelion/school/index.ts';
import { LONGEST_NAME } from '../../src/logic/pond/own.ts';
import { newDaily, newOwn, type Outing } from '../../src/logic/pond/sources.ts';
import { sealed } from '../../src/logic/progress/games.ts';
import { type KeptGame, NEW_PROGRESS, type Progress } from '../../src/logic/progress/index.ts';
import { TUTORIAL_DONE } from '../../src/logic/progress/records.ts';
import { BOOKMARK_KEY } from '../../src/play/bookmark.ts';
import { SAVE_KEY } from '../../src/play/store.ts';
import { journeyAt, journeyUpTo, losingHops, matchAfter, routeOf, runAt, withMoves } from './games.ts';

/** The window sizes that every screen is checked at. */
export const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [640, 360],
  [960, 540],
  [1024, 768],
  [1280, 720],
  [2560, 1440],
] as const;

export interface Screen {
  /** The saved game to return to. Without one, the menu opens. */
  readonly game?: Match | Outing;
  /** Other games in the list. */
  readonly others?: readonly (Match | Outing)[];
  readonly records?: Partial<Progress['records']>;
  readonly isFirstVisit?: boolean;
  /** The names of buttons to press, in turn. */
  readonly press?: readonly string[];
  /** An option to choose after them. */
  readonly choose?: string;
  /** Something that appears once the screen is ready. */
  readonly awaits?: string;
}

export const ARROWS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' } as const;

const TUTORIALS = ['pond', 'normal last-cell', 'expert last-cell', 'classic cover wind', 'solo cover'];

const SEEN_IT_ALL: Progress = {
  ...NEW_PROGRESS,
  records: {
    ...NEW_PROGRESS.records,
    tutorials: Object.fromEntries(TUTORIALS.map((id) => [id, TUTORIAL_DONE])),
    highestLevel: 8,
    puzzles: [1, 2, 3, 4, 6],
  },
};

const daily = newDaily('2026-07-03');
const MY_GAMES = [
  runAt(6, 3),
  matchAfter({ mode: 'normal' }, 6),
  matchAfter({ mode: 'classic' }, 14),
  withMoves(daily, routeOf(daily.seed, daily.level)),
  matchAfter({ mode: 'expert', size: 15 }, 12),
  puzzleMatch(21),
];
const solo = (size: number, count: number): Match => ({
  ...matchAfter({ mode: 'solo', size }, count),
  computer: null,
});
const SCHOOLED: Screen['records'] = {
  exercises: SCHOOL.slice(0, 2).flatMap(({ lessons }) =>
    lessons.slice(0, 3).flatMap(({ exercises }) => exercises.map(({ id }) => id)),
  ),
  puzzlesUnaided: [1, 2, 3],
  beaten: ['classic dandelion easy', 'classic dandelion medium', 'normal wind easy'],
  beatenUnaided: ['classic dandelion easy'],
};
const daysAgo = (count: number): string => new Date(Date.now() - count * 86_400_000).toLocaleDateString('sv');
const DAILIES = { dailyPuzzles: [9, 8, 3, 2, 1].map(daysAgo), offDayPuzzles: [daysAgo(6)] };
const HINTED = '.note[data-tone=hint]';
const ACTED_OUT = `${HINTED}:has-text("was the way")`;

const JUDGED = '.editor .note[aria-busy=false]';

/** The editor, on a copy of a player's pond with the longest of names. */
function editing(picture: string, ...press: string[]): Screen {
  const game = newOwn(picture.split(' '), 'W'.repeat(LONGEST_NAME));
  return { game, press: ['Share', 'Edit a copy', ...press], awaits: JUDGED };
}

export const SCREENS = {
  menu: {},
  'menu-continue': {
    others: MY_GAMES,
    records: { ...DAILIES, bestRun: { cleared: 10, retries: 2, hints: 1 } },
  },
  'my-games': { others: MY_GAMES, press: ['My games'] },
  'no-games': { press: ['My games'] },
  'new-game': { press: ['School', 'New game'] },
  help: { press: ['School', 'How to play'] },
  'puzzle-calendar': { records: DAILIES, press: ['School', 'Daily'] },
  'pond-calendar': { press: ['Journey', 'Daily'] },
  erase: { press: ['Settings', 'Erase my progress'] },
  school: { isFirstVisit: true, press: ['School'] },
  'school-far': { records: SCHOOLED, press: ['School', 'Normal'] },
  opponents: { records: SCHOOLED, press: ['School', 'Opponents'] },
  slide: { press: ['School', SCHOOL[0].lessons[2].title, 'Next'] },
  exercise: { press: ['School', 'Expert', SCHOOL[3].lessons[0].title, 'Skip ahead'] },
  practice: { press: ['Journey', 'Practice'] },
  worksheets: { press: ['Journey', 'Worksheets'], awaits: '.pages h2' },
  'worksheets-school': { press: ['School', 'Worksheets'], awaits: '.pages h2' },
  journey: { press: ['Journey'] },
  'journey-far': { others: [journeyAt(4, 2)], records: journeyUpTo(26), press: ['Journey'] },
  'journey-pond': { game: journeyAt(3, 1, 0), records: journeyUpTo(16) },
  'journey-all': { game: journeyAt(6, 8, 2), records: journeyUpTo(47) },
  'journey-result': { game: journeyAt(2, 5), records: journeyUpTo(13) },
  finale: { game: journeyAt(6, 8), records: journeyUpTo(48) },
  'own-pond': { game: newOwn(['@o.L', '.#.o', 'T.b>', 'o..o'], 'W'.repeat(LONGEST_NAME)) },
  editor: editing('@o.o. ...o. .oo.. .>oo. #....'),
  'editor-blank': { press: ['Journey', 'Pond editor'], awaits: JUDGED },
  'editor-trouble': editing('@oo..... .o...... ........ ........ ........ ........ ........ ........'),
  'editor-rows': editing('@o. .L. ...', 'Rows'),
  'editor-ponds': editing('@o. .L. ...', 'Ponds'),
  'editor-help': editing('@o. .L. ...', 'How to play'),
  'edit-which': { game: runAt(12, 2), press: ['Share', 'Edit a copy'] },
  settings: { press: ['Settings'] },
  import: { press: ['Settings', 'Import'] },
  code: { press: ['Enter a code'] },
  credits: { press: ['Settings', 'Credits'] },
  lesson: { game: matchAfter({ mode: 'basic' }, 1), isFirstVisit: true },
  normal: { game: matchAfter({ mode: 'normal' }, 6) },
  hint: { game: matchAfter({ mode: 'classic' }, 5), press: ['Sure cells', 'Hint'], awaits: HINTED },
  'second-hint': {
    game: matchAfter({ mode: 'classic' }, 6),
    press: ['Hint', 'Next hint'],
    awaits: '.tense:visible',
  },
  'acted-out': { game: matchAfter({ mode: 'classic' }, 5), press: ['Hint', 'Next hint', 'Next', 'Next'] },
  foregone: { game: matchAfter({ mode: 'expert', size: 15 }, 12), awaits: HINTED },
  'expert-7': { game: matchAfter({ mode: 'expert', size: 7 }, 8) },
  'expert-15': { game: matchAfter({ mode: 'expert', size: 15 }, 12) },
  puzzle: { game: puzzleMatch(21) },
  result: { game: matchAfter({ mode: 'classic' }, 14) },
  review: { game: matchAfter({ mode: 'normal' }, 16), press: ['Review'], awaits: 'h2:has-text("Move")' },
  'more-ways': { press: ['School', 'New game', 'More ways to play'] },
  scored: { game: { ...matchAfter({ mode: 'scored' }, 8), firstScore: 5 }, press: ['Hint'], awaits: HINTED },
  'scores-help': { game: matchAfter({ mode: 'scored' }, 0), press: ['How to play'] },
  'scored-halfway': { game: matchAfter({ mode: 'scored' }, 14) },
  'scored-result': { game: { ...matchAfter({ mode: 'scored' }, 14), firstScore: 14, tally: [1, 0] } },
  solo: { game: solo(12, 7), records: { soloBests: { 12: 120 } } },
  'solo-result': { game: solo(8, 14), records: { soloBests: { 8: 60 } } },
  'review-answer': { game: matchAfter({ mode: 'classic' }, 14, 'gusts'), press: ['Review', 'Answer'] },
  'pond-1': { game: runAt(1), isFirstVisit: true },
  'pond-idea': { game: runAt(8), press: ['Hint'], awaits: HINTED },
  'pond-hint': { game: withMoves(runAt(8), losingHops()), press: ['Hint'], awaits: ACTED_OUT },
  'pond-pencil': { game: withMoves(runAt(8), losingHops()), press: ['Pencil', 'Trace'] },
  'pond-pieces': { press: ['Journey', 'How to play'], choose: 'Pieces' },
  'pond-tactics': { press: ['Journey', 'How to play'], choose: 'Tactics' },
  'pond-doomed': { game: withMoves(runAt(8), losingHops()?.slice(0, -1)), press: ['Hint'], awaits: HINTED },
  'pond-12': { game: runAt(12, 2) },
  'end-run': { game: runAt(3, 1), press: ['End run'] },
  'run-result': { game: withMoves(runAt(11), 'X') },
  'daily-result': { game: withMoves(daily, routeOf(daily.seed, daily.level)) },
} satisfies Record<string, Screen>;

function kept(game: Match | Outing, index: number): KeptGame {
  const day = 'kind' in game && game.kind === 'daily' ? game.seed : '2026-07-04';
  const entry = { id: `game-${index}`, begunOn: day, playedOn: day, isSeen: true };
  return sealed(entry, 'kind' in game ? { kind: 'pond', outing: game } : { kind: 'dandelion', match: game });
}

/** Loads the game as a returning player with this save would, and goes to the screen. */
export async function openScreen(page: Page, address: string, screen: Screen): Promise<void> {
  const { game, others = [], records, isFirstVisit, press = [], choose, awaits = '.screen' } = screen;
  const games = (game ? [game, ...others] : others).map(kept);
  const base = isFirstVisit ? NEW_PROGRESS : SEEN_IT_ALL;
  const save = JSON.stringify({ ...base, records: { ...base.records, ...records }, games });
  if (!page.url().startsWith(address)) await page.goto(new URL('/host.html', address).href);
  await page.evaluate(
    ([saveKey, save, bookmarkKey, bookmark]) => {
      localStorage.setItem(saveKey, save);
      sessionStorage.clear();
      sessionStorage.setItem(bookmarkKey, bookmark);
    },
    [SAVE_KEY, save, BOOKMARK_KEY, game ? games[0].id : ''],
  );
  await page.goto(address);
  await page.locator('.screen').waitFor();
  for (const name of press)
    await page.getByRole('button', { name, disabled: false }).last().dispatchEvent('click');
  if (choose) await page.getByRole('radio', { name: choose }).dispatchEvent('click');
  await page.locator(awaits).waitFor();
}
