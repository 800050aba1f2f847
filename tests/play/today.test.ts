import { expect, test } from 'vitest';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { Dailies } from '../../src/play/today.ts';
import { World } from './world.ts';

const NO_EFFORT = { retries: 0, hints: 0 };
const dailiesOf = ({ app }) => new Dailies(app, app.games);
const solve = (tab) => tab.hop(routes(tab.session.state.pond, 1)[0]).wait();
const earning = (records) => new World().open().do((_, app) => app.earn(records));

test('any one of a day’s puzzles keeps the one streak, and a late one does not', () => {
  const tab = earning({
    dailyPuzzles: ['2026-12-22', '2026-12-24'],
    dailyPonds: { '2026-12-23': NO_EFFORT },
    offDayPuzzles: ['2026-12-21'],
  });
  const dailies = dailiesOf(tab);
  expect(dailies.streak).toBe(3);
  expect([dailies.solvedOn('2026-12-21').length, dailies.keepsStreak('2026-12-21')]).toEqual([1, false]);
});

test('the door goes straight to a board until one is solved, and then to the card', () => {
  const tab = new World().open();
  tab.do(() => dailiesOf(tab).enter());
  expect(tab.session.home).toBe('today');
  solve(tab)
    .home()
    .do(() => dailiesOf(tab).enter());
  expect([tab.app.screen, dailiesOf(tab).streak]).toEqual(['today', 1]);
});

test.each([
  ['in the sitting that ran past midnight', (tab) => tab, 1],
  ['in that sitting, after a reload', (tab) => tab.reload(), 1],
  ['the next evening, in a tab left open', (tab) => Object.assign(tab.world, { hour: 19 }) && tab, 0],
  ['after midnight, in another tab', ({ world }) => world.open().enter('daily/2026-12-25'), 0],
  ['two days later', (tab) => tab.world.midnight() ?? tab, 0],
])('a daily opened on its day and solved %s', (_, then, streak) => {
  const tab = new World().open().enter('daily/2026-12-25');
  tab.world.midnight();
  const dailies = dailiesOf(solve(then(tab)));
  expect([dailies.streak, dailies.solvedOn('2026-12-25').length]).toEqual([streak, 1]);
});

test('a shared result names the game and gives nothing away, and only today’s has the streak', () => {
  const dailies = dailiesOf(
    earning({ dailyPonds: { '2026-12-24': NO_EFFORT, '2026-12-25': { retries: 2, hints: 1 } } }),
  );
  expect(dailies.boast('2026-12-25')).toMatch(
    /^Drift & Hop, 25 Dec 2026\n🐸 🟨🟨💡🟩\n(?:\S+ ⬜\n)+2 days in a row$/u,
  );
  expect(dailies.boast('2026-12-24')).toMatch(/^Drift & Hop, 24 Dec 2026\n🐸 🟩(?:\n\S+ ⬜)+$/u);
});
