import { matchAfter, routeOf } from '../../scripts/harness/games.ts';
import { ARROWS } from '../../scripts/harness/screens.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

const NEARLY_OVER = 'normal/c3-N-a1-NE-b1-E-a2-SE-e2';

/** Back is set up just after the first frame, which no person beats. */
async function goBack(page) {
  await page.locator('html.painted').waitFor();
  await page.evaluate(() => history.back());
}

test('Back closes a dialog, then goes to the menu, and only then leaves', async ({ player, page, site }) => {
  const before = new URL('/host.html', site.game).href;
  await page.goto(before);
  await player.open();
  await player.press('Settings', 'Close', 'Run', 'How to play');
  await expect(player.find('dialog')).toHaveCount(1);
  await goBack(page);
  await expect(player.find('dialog')).toHaveCount(0);
  await player.reload();
  await expect(player.find('.play')).toBeVisible();
  await goBack(page);
  await expect(player.find('.menu')).toBeVisible();
  await player.press('Run', 'How to play', 'Close', 'Menu');
  await goBack(page);
  await expect(page).toHaveURL(before);
});

test('Back takes one step at a time, as Escape does', async ({ player, page }) => {
  await player.open('journey/1-1');
  await goBack(page);
  await expect(player.find('.map')).toBeVisible();

  await player.open(`${NEARLY_OVER}-S`);
  await player.press('Review', 'Show why');
  await expect(player.find('[data-tense=imagined]')).toBeVisible();
  for (const screen of ['[data-tense=past]', '.results', '.menu']) {
    await goBack(page);
    await expect(player.find(screen)).toBeVisible();
  }
});

test('in a frame the game adds nothing to the host’s history', async ({ player, page }) => {
  await player.openEmbedded();
  const length = await page.evaluate('history.length');
  await player.press('Run', 'How to play');
  expect(await page.evaluate('history.length')).toBe(length);
});

test('Enter pressed again and again around the last move starts nothing', async ({
  player,
  page,
  resume,
}) => {
  await page.clock.install();
  await resume({
    ...matchAfter({ mode: 'normal' }, 0),
    moves: NEARLY_OVER.slice(7).split('-'),
    computer: null,
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.keys('ArrowDown', 'Enter', 'Enter', 'Enter');
  await expect(player.button('Rematch')).toBeFocused();
  await player.keys('Enter', 'Enter');
  await expect(player.button('Rematch')).toBeFocused();
  await page.clock.runFor(1000);
  await player.keys('Enter');
  await player.expectMoves([]);
  expect((await player.progress()).games).toHaveLength(2);
});

test('the results leave How to play open', async ({ player, page }) => {
  await page.clock.install();
  await player.open(NEARLY_OVER);
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.keys('Numpad2');
  await player.button('How to play').dispatchEvent('click');
  await page.clock.runFor(3000);
  await page.clock.resume();
  await expect(player.find('.results')).toBeAttached();
  await expect(player.find('dialog.help')).toBeVisible();
});

test('My games resumes, reviews and deletes', async ({ player }) => {
  const row = (text) => player.find('.games li').filter({ hasText: text });
  await player.open('pond/42/6');
  await player.hop(routeOf('42', 6)[0]);
  await player.open(`${NEARLY_OVER}-S`);
  await player.press('Menu', 'My games');
  await row('Wind won').getByRole('button', { name: 'Review' }).click();
  await expect(player.frame.getByRole('heading', { level: 2 })).toContainText('Move');
  await player.press('Back', 'Menu', 'My games');
  await row('Wind won').getByRole('button', { name: 'Delete' }).click();
  await player.press('Delete it');
  await expect(player.find('.games li')).toHaveText([/Today.*Name: 42.*Level 6 of 12/]);
  await player.keys('Enter');
  await player.expectMoves(routeOf('42', 6)[0]);
});

test('the page follows another tab’s mute, and erasing touches only this game', async ({
  player,
  page,
  context,
  site,
}) => {
  const other = new Player(await context.newPage(), site);
  await player.open('normal/c3');
  await page.evaluate(() => localStorage.setItem('another-game', 'safe'));
  await player.press('Menu', 'Settings');
  await other.open();
  await other.keys('m');
  await expect(player.find('.menu [aria-keyshortcuts=M]')).toHaveAttribute('aria-pressed', 'true');
  await player.press('Erase my progress', 'Erase it all');
  await expect(player.button('Settings')).toBeFocused();
  expect([(await player.progress()).games, await page.evaluate('localStorage["another-game"]')]).toEqual([
    [],
    'safe',
  ]);
});

test('Back from Learn returns to the review, at the same move', async ({ player, page, resume }) => {
  await resume(matchAfter({ mode: 'normal' }, 16));
  await player.press('Review', 'Answer');
  const move = await player.find('.strip h2').textContent();
  await player.press('Show why');
  await expect(player.find('[data-tense=imagined]')).toBeVisible();
  while (await player.button(/^Next$/).isEnabled()) await player.press(/^Next$/);
  await player.press('Learn');
  await expect(player.find('.strip')).toHaveCount(0);
  await expect(player.frame.getByRole('grid')).toBeVisible();
  await goBack(page);
  await expect(player.find('.play[data-tense=past] .strip h2')).toHaveText(move);
});

test('a player’s name for a pond runs in its own direction, wherever it is shown', async ({
  player,
  resume,
}) => {
  const name = 'בריכה שלי!';
  const expectOwnDirection = async (scope) => {
    const shown = player.find(scope).getByText(name).first();
    await expect(shown).toHaveCSS('direction', 'rtl');
    await expect(shown.and(player.find('bdi, [dir=auto]'))).toBeVisible();
  };
  await resume(newOwn(['@oo', '..o', '...'], name));
  await expectOwnDirection('.info');
  await player.hop('E');
  await player.press('Share', 'Edit a copy');
  await expect(player.frame.getByRole('textbox')).toHaveAttribute('dir', 'auto');
  await player.press('Ponds');
  await expectOwnDirection('dialog');
  await player.press('Close');
  await player.frame.evaluate(() => sessionStorage.clear());
  await player.reload();
  await player.press('My games');
  await expectOwnDirection('.games');
});

/** Keeps a script from arriving until the returned function is called. */
async function hold(page, script) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${script}-*.js`, (route) => released.then(() => route.continue()));
  return release;
}

test('a slow network gets the loading screen, and the tab its icon', async ({ page, player, site }) => {
  const release = await hold(page, 'index');
  await page.goto(site.game, { waitUntil: 'commit' });
  // There are no frames for as long as the script blocks drawing.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(player.find('#loading img')).toBeVisible();
  await expect(player.find('link[rel=icon]')).toHaveAttribute('href', 'icon.png');
  release();
  await expect(player.button('Journey')).toBeFocused();
});

test('a link that waits for its scene shows the title, and keeps its code until then', async ({
  page,
  player,
  site,
}) => {
  const release = await hold(page, 'scenes');
  await page.goto(`${site.game}#normal/c3-NE`, { waitUntil: 'commit' });
  await expect(player.find('#loading img')).toBeVisible();
  await expect(page).toHaveURL(/#normal/);
  release();
  await expect(player.cell('c3')).toBeVisible();
  await expect(page).toHaveURL(site.game);
});

for (const [code, keys, moves] of [
  ['pond/42/6', [ARROWS[routeOf('42', 6)[0]]], routeOf('42', 6)[0]],
  ['normal/c3', ['Numpad6'], ['c3', 'E']],
]) {
  test(`${code} can be seen and played before the engine arrives`, async ({ page, player, site }) => {
    const release = await hold(page, 'engine');
    await page.goto(`${site.game}#${code}`, { waitUntil: 'commit' });
    const sketch = player.find('.board > .thumbnail');
    const before = await sketch.innerHTML();
    await player.keys(...keys);
    await player.expectMoves(moves);
    expect(await sketch.innerHTML()).not.toBe(before);
    release();
    await player.expectBoardInStep();
  });
}

test('the labels follow a move at once', async ({ player }) => {
  await player.open('normal/c3');
  const label = await player.frame.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '6', code: 'Numpad6', bubbles: true }));
    return document.querySelector('[data-cell=e3]').ariaLabel;
  });
  expect(label).toContain('seed');
});

test('the menu’s picture leaves the focus where the player has put it', async ({ page, player, site }) => {
  const release = await hold(page, 'stage');
  await page.goto(site.game, { waitUntil: 'commit' });
  await expect(player.button('Journey')).toBeFocused();
  await player.button('Gardens').focus();
  release();
  await expect(player.status).not.toBeEmpty();
  await expect(player.button('Gardens')).toBeFocused();
});
