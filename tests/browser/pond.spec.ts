import { losingHops, routeOf, runAt } from '../../scripts/harness/games.ts';
import { ARROWS } from '../../scripts/harness/screens.ts';
import { start } from '../../src/logic/pond/run.ts';
import { expect, test } from './support/fixtures.ts';

const LOSS = losingHops(start('42', 6));

test.use({ viewport: { width: 640, height: 360 } });

test('the focus starts on the frog, though the mouse moves as the pond opens', async ({ player, page }) => {
  await page.addInitScript(() => {
    const watch = new MutationObserver(() => dispatchEvent(new PointerEvent('pointerover')));
    watch.observe(document, { childList: true, subtree: true });
  });
  await player.open('pond/summer/1');
  await expect(player.find('html.painted')).toBeAttached();
  await expect(player.cell(start('summer', 1).frog)).toBeFocused();
});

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
  await expect(player.button(/^Run/)).toContainText('Best: 12');
});

test('a held key hops once, Shift only looks, and browser shortcuts are left alone', async ({
  player,
  page,
}) => {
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
  await player.keys(`Shift+${ARROWS[direction]}`);
  await expect(player.find('[role=gridcell]:focus')).not.toHaveAttribute('aria-label', /frog/);
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(ARROWS[direction]);
  await player.expectMoves(direction);
  await expect(player.find('[role=gridcell]:focus')).toHaveAttribute('aria-label', /frog/);
});

test('a loss counts at once, Show why takes a hint, and there is no undo', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS);
  await player.expectMoves(LOSS);
  await player.reload();
  await expect(player.find('.info')).toContainText('Retries 1 of 15');
  await player.press('Show why');
  await expect(player.status).toContainText(/Hop \d+ went wrong/);
  await expect(player.find('.banner')).toContainText(/Looking back at hop \d+/);
  await expect(player.find('.note')).toContainText('gold arrow');
  await player.keys('u');
  await expect(player.status).toContainText('There is no undo');
  await expect(player.find('.hint-tool')).toContainText('2');
  await player.expectBoardInStep();
});

test('a hint in a doomed pond names the hop that lost it, and offers a retry', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(LOSS.slice(0, -1));
  await player.keys('h');
  await expect(player.status).toContainText(/Hop \d+ went wrong/);
  await player.press('Try again');
  await player.expectMoves(`${LOSS.slice(0, -1)}HR`);
  await player.expectBoardInStep();
});

test('the retry that would cost the win is warned of', async ({ player, resume }) => {
  const [first] = routeOf('summer', 1);
  await resume({ ...runAt(1), moves: `${first}R`.repeat(15) + first });
  await expect(player.find('.goal')).toContainText('One more retry costs the win');
  await player.press('Restart', 'Keep hopping');
  await expect(player.find('.info')).toContainText('Retries 15 of 15');
});

test('the map’s Practice leads to endless ponds, any level, and a run from a typed seed', async ({
  player,
  page,
}) => {
  await player.open('journey/1-1');
  await player.press('Map', 'Practice');
  await page.getByRole('dialog').getByRole('button', { name: 'Dawn Mist' }).click();
  await expect.poll(() => player.game()).toMatchObject({ way: 'endless', water: 1 });
  await player.press('Map', 'Practice', /^Level 3$/);
  await expect.poll(() => player.game()).toMatchObject({ way: 'practice', level: 3 });
  await player.press('Map', 'Practice', 'Run from a name');
  await page.getByRole('textbox').fill('x'.repeat(65));
  await player.keys('Enter');
  await expect(page.getByRole('alert')).toContainText('64 characters');
  await page.getByRole('textbox').fill('<b>hi</b>');
  await player.keys('Enter');
  await player.press('End run', 'End the run');
  await expect(player.find('.aside')).toContainText('Name: <b>hi</b>');
});

test.describe('the night the clocks go back', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('a daily pond counts for the day that its sitting began on', async ({ player, page }) => {
    await page.clock.setFixedTime('2026-11-01T23:59:00-05:00');
    await player.open('daily/2026-11-01');
    await page.clock.setFixedTime('2026-11-02T00:01:00-05:00');
    await player.hop(routeOf('2026-11-01', 12));
    await expect(player.find('.panel')).toContainText('Sunday 1 November');
    expect((await player.progress()).records.dailyPonds).toEqual({ '2026-11-01': { retries: 0, hints: 0 } });
  });
});
