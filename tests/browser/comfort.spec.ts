// Focus, stillness and rest.
import { routeOf } from '../../scripts/harness/games.ts';
import { openScreen, SCREENS } from '../../scripts/harness/screens.ts';
import { expect, TWO_FRAMES, test } from './support/fixtures.ts';

test('the menu has its seven doors and three buttons, however much has been played', async ({
  page,
  site,
  player,
}) => {
  await openScreen(page, site.game, SCREENS['menu-continue']);
  await expect(player.frame.getByRole('button')).toHaveCount(10);
});

test('focus goes into a dialog, and back to the button that opened it', async ({ player }) => {
  await player.open();
  await player.button('Settings').focus();
  await player.keys('Enter');
  await expect(player.find('dialog :focus')).toHaveCount(1);
  await player.keys('Escape');
  await expect(player.button('Settings')).toBeFocused();
});

test('in a dialog that scrolls, the arrows keep the focus in view', async ({ player, page, site }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await openScreen(page, site.game, { ...SCREENS['my-games'], awaits: '.games' });
  let farthest = 0;
  for (const key of [...Array(5).fill('ArrowDown'), ...Array(5).fill('ArrowUp')]) {
    await player.keys(key);
    await expect(player.find('dialog :focus')).toBeInViewport({ ratio: 0.99 });
    farthest = Math.max(farthest, await player.find('.dialog-body').evaluate((body) => body.scrollTop));
  }
  expect(farthest).toBeGreaterThan(0);
});

test('a button stays put under the pointer', async ({ player, page }) => {
  await player.open();
  const box = await player.button('Settings').boundingBox();
  await player.button('Settings').hover();
  expect(await player.button('Settings').boundingBox()).toEqual(box);
  await page.mouse.down();
  expect(await player.button('Settings').boundingBox()).toEqual(box);
});

test('reduced motion follows the system, and has a switch of its own', async ({ player, page }) => {
  const isStill = async () => {
    const before = await player.find('.window').first().screenshot();
    await page.evaluate(TWO_FRAMES);
    return before.equals(await player.find('.window').first().screenshot());
  };
  await player.open();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(player.find('html')).toHaveClass(/reduced-motion/);
  await expect.poll(isStill).toBe(true);
  await player.press('Settings');
  await player.choose('Full');
  await player.press('Close');
  await expect.poll(isStill).toBe(false);
});

test('left alone, the game stops drawing, and the key that wakes it counts', async ({ player, page }) => {
  await page.clock.install();
  await player.open('pond/42/6');
  // A scene that is still being painted wakes the game when it fades in.
  await player.expectBoardInStep();
  await page.clock.fastForward(10_000);
  await page.evaluate(`{
    const request = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (draw) => (asked++, request(draw));
  }`);
  await page.clock.runFor(1000);
  expect(await page.evaluate('asked')).toBe(0);
  await player.hop(routeOf('42', 6)[0]);
  await player.expectMoves(routeOf('42', 6)[0]);
  await player.expectBoardInStep();
});
