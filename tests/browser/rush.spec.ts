import { rushAfter, rushRoute } from '../../scripts/harness/rushes.ts';
import { openScreen } from '../../scripts/harness/screen.ts';
import { ARROWS } from '../../scripts/harness/screens.ts';
import { expect, test } from './support/fixtures.ts';

const keysOf = (route) => [...route].map((way) => ARROWS[way]);

test('Rush is one press from the menu, and keys that overrun a pond move no frog', async ({ player }) => {
  await player.open();
  await player.press('Rush');
  await expect(player.find('[role=timer]')).toContainText('3:00');
  await expect.poll(() => player.game()).toMatchObject({ way: 'rush' });
  const { seed } = await player.game();
  // In one task, so that no timer can come between them.
  await player.frame.evaluate(
    (keys) => {
      for (const key of keys)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
    },
    keysOf(`${rushRoute(seed, 1)}NESW`),
  );
  await player.expectAnnounced('Pond 1 cleared');
  await player.expectBoardInStep();
  await player.expectMoves(rushRoute(seed, 1));
});

test('a dialog, a hidden tab and a reload each stop the clock and hide the pond', async ({ player }) => {
  const [hop] = rushRoute('summer', 1);
  await player.open('rush/summer');
  await player.hop(hop);
  const interruptions = [
    async () => {
      await player.press('How to play');
      await player.press('Close');
    },
    async () => {
      await player.setHidden(true);
      await player.setHidden(false);
    },
    () => player.reload(),
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await expect(player.find('.rush-cover')).toContainText('Paused');
    await expect.poll(async () => (await player.labels()).replaceAll('~', '')).toBe('@');
    await expect.poll(async () => (await player.picture()).slice(0, 10)).not.toContain('o');
    await player.keys('p');
    await expect.poll(() => player.labels()).toContain('o');
  }
  await player.expectMoves(hop);
});

test('time runs out, and a missed pond is tried again from the results', async ({ player, page }) => {
  await openScreen(page, player.site.game, {
    game: { kind: 'pond', match: rushAfter('oxo'), spent: 169_000 },
    press: ['Go on'],
    awaits: '.results',
  });
  await expect(player.find('.panel')).toContainText('You cleared 2 ponds.');
  await expect(player.button('New Rush')).toBeEnabled();
  await player.press('Try pond 2 again');
  await expect(player.find('.info')).toContainText('Pond 2');
  await player.hop(rushRoute('summer', 2));
  await player.press('Back to the Rush');
  await expect(player.button('Pond 2, now cleared')).toBeVisible();
});

test('the Motion setting stills the clock’s animations', async ({ player, page }) => {
  await openScreen(page, player.site.game, { code: 'rush/summer', settings: { motion: 'reduced' } });
  await expect(player.find('.rush-score b')).toHaveCSS('animation-name', 'none');
});
