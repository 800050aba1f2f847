// The display settings that players have.
import { expect, PHONE, test } from './support/fixtures.ts';

const textSize = (page) =>
  page.evaluate(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));

test('text grows with zoom, and with the default font', async ({ player, page, context }) => {
  await player.open();
  const sizes = [];
  for (const zoom of [1, 2, 4]) {
    await page.setViewportSize({ width: 1920 / zoom, height: Math.floor(950 / zoom) });
    sizes.push(zoom * (await textSize(page)));
  }
  expect(sizes[1] / sizes[0]).toBeGreaterThan(1.7);
  expect(sizes[2] / sizes[0]).toBeGreaterThan(2);

  await page.setViewportSize({ width: 960, height: 540 });
  const usual = await textSize(page);
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect.poll(async () => (await textSize(page)) / usual).toBeGreaterThan(1.4);
});

test('a window too small for the game scrolls, with the picture under the cells', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 546, height: 260 });
  await player.open('normal/c3');
  await expect(player.wind('S')).not.toBeInViewport({ ratio: 1 });
  await player.keys('ArrowDown');
  await expect(player.wind('S')).toBeInViewport({ ratio: 0.95 });
  await player.keys('Enter');
  await page.setViewportSize({ width: 540, height: 300 });
  await page.mouse.wheel(0, 100);
  await expect(player.button('Hint')).toBeInViewport({ ratio: 1 });
  await player.expectBoardInStep();
});

test('the browser’s automatic dark theme leaves the game as drawn', async ({ player, page, context }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await player.open('normal/c3');
  const look = () => player.stillPictureOf(player.find('.compass'));
  const asDrawn = await look();
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await look()).equals(asDrawn)).toBe(true);
});

test('Dark Reader is asked to leave the game alone', async ({ player }) => {
  await player.open();
  await expect(player.find('head meta[name=darkreader-lock]')).toHaveCount(1);
});

test('on a page turned right to left, the top left cell is still a1', async ({ player, page }) => {
  await player.open('normal/');
  await page.evaluate("document.documentElement.dir = document.body.dir = 'rtl'");
  const { x, y } = await player.find('[role=grid]').boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await player.expectMoves(['a1']);
  await player.expectBoardInStep();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });
  const widthOf = (page) => page.evaluate('document.documentElement.scrollWidth');

  test('a keyboard leaves the tall layout, with the dialog and its Close in view', async ({
    player,
    page,
  }) => {
    await player.open();
    await player.press('Settings', 'Import');
    await page.setViewportSize({ width: 390, height: 370 });
    await expect(player.find('.sheet').last()).toBeInViewport({ ratio: 1 });
    await expect(player.button('Close')).toBeInViewport({ ratio: 1 });
    expect(await widthOf(page)).toBe(390);
  });

  test('large fonts make the page no wider than the screen', async ({ player, page, context }) => {
    await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await player.open('normal/c3');
    expect(await widthOf(page)).toBe(390);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => widthOf(page)).toBe(844);
  });

  test('a dialog keeps clear of a notch', async ({ player, page, context }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    const insets = { left: 59, right: 59, bottom: 21 };
    await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    await player.open('normal/c3');
    await player.press('How to play');
    const { x, y, width, height } = await player.find('.sheet').boundingBox();
    expect(Math.min(x, 667 - x - width)).toBeGreaterThanOrEqual(59);
    expect(375 - y - height).toBeGreaterThanOrEqual(21);
  });
});

test('forced colours show which option is chosen, and how loud the sound is', async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.open();
  await player.press('Settings');
  const fillOf = (selector) =>
    player
      .find(selector)
      .first()
      .evaluate((option) => getComputedStyle(option).backgroundColor);
  expect(await fillOf(':checked + span')).not.toBe(await fillOf('input:not(:checked) + span'));
  await expect(page.getByRole('slider').first()).toHaveCSS('background-image', /gradient/);
  await expect(player.button('Close')).toHaveCSS('outline-style', 'solid');
});

test('the styles need nothing that Firefox 115 lacks', async ({ player, page }) => {
  await player.open();
  const styles = await page.evaluate(async () =>
    (await fetch(document.querySelector('link[rel=stylesheet]').href)).text(),
  );
  expect(styles).toContain('.screen');
  expect(
    styles.match(/[^{}]*(:has\(|@starting-style|@property|@scope|light-dark\(|[ :(]round\()[^{}]*/g),
  ).toBeNull();
});

test('a browser that is too old is told so', async ({ page, site }) => {
  await page.addInitScript('delete Array.prototype.toSorted');
  await page.goto(site.game);
  await expect(page.getByText('This browser is too old')).toBeVisible();
});
