import { isFrameForgetful } from '../../src/platform/own-tab.ts';
import { fixture } from '../logic/progress-helpers.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

const WEBKIT = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const CHROME = 'Mozilla/5.0 (X11; Linux) AppleWebKit/537.36 Chrome/140.0 Safari/537.36';
const IN_ITCH = [['https://someone.itch.io'], 'html.itch.zone'];

test('a frame forgets in WebKit and Brave, and only in another site’s page', () => {
  const browsers = [
    { userAgent: `${WEBKIT} Safari` },
    { userAgent: `${WEBKIT} CriOS/140` },
    { userAgent: CHROME, brave: {} },
    { userAgent: CHROME },
  ];
  expect(browsers.map((browser) => isFrameForgetful(browser, ...IN_ITCH))).toEqual([true, true, true, false]);
  expect(isFrameForgetful(browsers[0], ['https://games.example:8080'], 'games.example')).toBe(false);
  expect(isFrameForgetful(browsers[0], [], 'html.itch.zone')).toBe(false);
});

test.describe('in Brave', () => {
  test.beforeEach(({ context }) => context.addInitScript('navigator.brave = {}'));

  async function tabAfter(player, press) {
    const [page] = await Promise.all([player.page.context().waitForEvent('page'), press()]);
    const tab = new Player(page, player.site);
    await tab.find('[role=grid]').waitFor();
    return tab;
  }

  test('the first press opens the board in the game’s own tab, with all that the frame held, but only once', async ({
    player,
    site,
    context,
  }) => {
    // A private window denies a frame its storage, so the frame's old save is put in its way.
    await context.addInitScript((save) => {
      if (window !== top)
        Object.defineProperty(window, 'localStorage', {
          value: { getItem: (key) => (key.endsWith(':progress') ? save : null) },
        });
    }, fixture('version-2.json'));
    await player.openEmbedded('', { isCrossSite: true });
    const tab = await tabAfter(player, () => player.press('Run'));
    expect(tab.page.url()).toBe(site.game);
    await expect.poll(async () => (await tab.progress()).games.length).toBe(21);
    expect(await tab.game()).toMatchObject({ way: 'run', seed: 'pencil' });
    await expect(player.frame.getByRole('button')).toHaveText(['Go to the game']);

    await tab.press('Menu', 'Settings', 'Erase my progress', 'Erase it all');
    await expect(tab.find('.toast')).toContainText('erased');
    await tab.page.close();
    const [page] = await Promise.all([context.waitForEvent('page'), player.press('Go to the game')]);
    const again = new Player(page, site);
    await again.press('My games');
    await expect(again.find('.no-games')).toBeVisible();
  });

  test('a returning player’s door continues the game in their tab, which the frame has forgotten', async ({
    player,
  }) => {
    await player.open();
    await player.press('Run');
    await player.find('[role=grid]').waitFor();
    await player.keys('ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft');
    await expect.poll(async () => (await player.game()).moves).not.toBe('');
    const { seed } = await player.game();
    await player.openEmbedded('', { isCrossSite: true });
    const tab = await tabAfter(player, () => player.press('Run'));
    expect(await tab.game()).toMatchObject({ seed });
  });

  test('if the tab is refused, play goes on in the frame, marked', async ({ player, page }) => {
    await page.addInitScript('window.open = () => null');
    await player.openEmbedded('', { isCrossSite: true });
    await player.press('Run');
    await player.find('[role=grid]').waitFor();
    await player.press('Menu');
    await expect(player.find('.notice')).toContainText('forgets');
  });
});

test('a hand-over from another origin is not taken', async ({ player, page, site, context }) => {
  await page.goto(site.embedding('about:blank', true));
  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(
      ([address, progress]) => {
        const tab = open(`${address}#from-frame`);
        setInterval(() => tab.postMessage({ progress, screen: 'run', door: '' }, '*'), 100);
      },
      [site.game, fixture('version-3.txt')],
    ),
  ]);
  const tab = new Player(opened, player.site);
  await tab.find('.screen.menu').waitFor();
  expect((await tab.progress()).games).toEqual([]);
});
