import { losingHops, routeOf, runAt } from '../../scripts/harness/games.ts';
import { ARROWS } from '../../scripts/harness/screens.ts';
import { DIRECTION_NAMES } from '../../src/logic/grid.ts';
import { newDaily } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { start } from '../../src/logic/pond/run.ts';
import { expect, test } from './support/fixtures.ts';

const LOSS = losingHops(start('42', 6));

test('a whole run typed at 30 ms a key is won', async ({ player, page }) => {
  await player.open('pond/42/1');
  for (let level = 1; level <= 12; level++) {
    for (const direction of routeOf('42', level)) await page.keyboard.press(ARROWS[direction], { delay: 30 });
    await player.expectAnnounced('cleared');
    // A key at a cleared pond only brings up the next. If that has come already, Enter makes no hop.
    if (level < 12) await player.keys('Enter');
  }
  await expect(player.find('.panel')).toContainText(
    /What a run!.*12 levels cleared with 0 retries.*best run/,
  );
  await player.keys('Escape');
  await expect(player.button('Lily Pond')).toContainText('Best: 12 levels, 0 retries');
});

test('a held key hops once, and browser shortcuts are left alone', async ({ player, page }) => {
  const seed = Array.from({ length: 50 }, (_, index) => `${index}`).find((seed) =>
    /^(.)\1/.test(routeOf(seed, 6)),
  );
  const [direction] = routeOf(seed, 6);
  await player.open(`pond/${seed}/6`);
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { wasTaken: event.defaultPrevented })),
  );
  await player.keys(`Control+${ARROWS[direction]}`);
  expect(await page.evaluate('wasTaken')).toBe(false);
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(ARROWS[direction]);
  await player.expectMoves(direction);
});

test('Shift and the arrows look around without hopping', async ({ player }) => {
  await player.open('pond/42/6');
  await player.keys(`Shift+${ARROWS[routeOf('42', 6)[0]]}`);
  await expect(player.find('[role=gridcell]:focus')).not.toHaveAttribute('aria-label', /frog/);
  await player.expectMoves('');
});

test('a loss counts its retry at once, so a reload cannot dodge it', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS);
  await player.reload();
  await expect(player.find('.info')).toContainText('Retries 1 of 15');
  await player.expectBoardInStep();
});

test('after a loss, the hop that lost it can be shown for nothing', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS);
  await player.press('Show why');
  await expect(player.status).toContainText(/Hop \d+ lost it/);
  await expect(player.find('.banner')).toContainText(/Looking back at hop \d+/);
  await expect(player.find('.note')).toContainText('was the way');
  await player.press('Try again');
  await player.expectBoardInStep();
  await expect(player.button('Hint')).toContainText('3');
});

test('asking to undo is refused, and never leaves a past position in view', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS);
  await player.press('Show why');
  await player.keys('u');
  await expect(player.status).toContainText('There is no undo');
  await player.expectBoardInStep();
});

test('a hint in a doomed pond names the hop that lost it, and offers a retry', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS.slice(0, -1));
  await player.keys('h');
  await expect(player.status).toContainText(/can no longer be cleared. Hop \d+ lost it/);
  await player.press('Try again');
  await player.expectMoves(`${LOSS.slice(0, -1)}HR`);
  await player.expectBoardInStep();
});

test('a run has three hints, each an idea and then a hop, and the results count them', async ({ player }) => {
  let pond = start('42', 12);
  let paid = 0;
  await player.open('pond/42/12');
  for (const direction of pond.route) {
    const isChoice = reachable(pond).length > 1;
    if (isChoice && paid++ === 3) break;
    if (isChoice) {
      await player.keys('h');
      await player.press('Show hop');
      await expect(player.status).toContainText(`Hop ${DIRECTION_NAMES[direction]}`);
    }
    await player.hop(direction);
    pond = hop(pond, direction).state;
  }
  await player.keys('h');
  await expect(player.status).toContainText('All 3 hints have been used.');
  await player.press('End run', 'End the run');
  await expect(player.find('.figures')).toContainText('Hints 3');
});

test('the retry that would cost the win is warned of', async ({ player, resume }) => {
  const [first] = routeOf('summer', 1);
  await resume({ ...runAt(1), moves: `${first}R`.repeat(15) + first });
  await expect(player.find('.goal')).toContainText('one more retry costs the win');
  await player.press('Restart', 'Keep hopping');
  await expect(player.find('.info')).toContainText('Retries 15 of 15');
});

test('a typed seed starts its own ponds, and one too long says so', async ({ player, page }) => {
  await player.open();
  await player.press('Journey', 'New run');
  await page.getByLabel('Seed').fill('x'.repeat(65));
  await player.keys('Enter');
  await expect(page.getByRole('alert')).toContainText('at most 64 characters');
  await page.getByLabel('Seed').fill('<b>hi</b>');
  await player.keys('Enter');
  await player.expectMoves('');
  await player.press('End run', 'End the run');
  await expect(player.find('.aside')).toContainText('Seed <b>hi</b>');
});

test('practice goes on to a new pond of the same level', async ({ player, resume }) => {
  await resume();
  await player.press('Journey', 'Practice', /^Level 3$/);
  await player.find('.play.pond').waitFor();
  const { seed } = await player.game();
  await player.hop(routeOf(seed, 3));
  await player.expectBoardInStep();
  expect(await player.game()).toMatchObject({ kind: 'practice', level: 3, moves: '' });
  expect((await player.game()).seed).not.toBe(seed);
});

test.describe('the night the clocks go back', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('a daily pond counts for the day it began, and leaves the new one', async ({ player, page }) => {
    await page.clock.setFixedTime('2026-11-01T23:59:00-05:00');
    await player.open();
    await player.press('Journey', 'Daily', 'Play today');
    await player.find('.play.pond').waitFor();
    await page.clock.setFixedTime('2026-11-02T00:01:00-05:00');
    await player.hop(routeOf('2026-11-01', newDaily('2026-11-01').level));
    await expect(player.find('.panel')).toContainText(/Sunday 1 November.*still waiting.*Days in a row 1/);
    await player.press('Done', 'Daily', 'Play today');
    await player.find('.play.pond').waitFor();
    await player.hop(routeOf('2026-11-02', newDaily('2026-11-02').level));
    await expect(player.find('.panel')).toContainText('Days in a row 2');
    await player.press('Done', 'Menu', 'School', 'Daily', 'Play today');
    await expect.poll(async () => (await player.game())?.puzzle.id).toBe('2026-11-02');
  });
});
