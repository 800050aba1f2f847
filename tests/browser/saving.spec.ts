import { readFile } from 'node:fs/promises';
import { routeOf } from '../../scripts/harness/games.ts';
import { SAVE_KEY } from '../../src/play/store.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

const ROUTE = routeOf('42', 6);

test('a reload returns to the same position and settings', async ({ player }) => {
  await player.open('normal/c3-NE');
  await player.cell('a1').click();
  await player.press('Mute');
  await player.reload();
  await player.expectMoves(['c3', 'NE', 'a1']);
  await player.expectBoardInStep();
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

for (const [how, script] of Object.entries({
  blocked: `for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('No.', 'SecurityError'); } });
  }`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('No.', 'QuotaExceededError'); }`,
})) {
  test(`with storage ${how}, the game plays on and says so once`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open('pond/42/6');
    // A hidden tab keeps its messages, so a second one could not come and go unseen.
    await player.setHidden(true);
    await player.hop(ROUTE);
    await player.expectAnnounced('cleared');
    await expect(player.find('.toast')).toHaveText([/Progress is not being kept/]);
    await player.setHidden(false);
    await expect(player.find('.toast')).toHaveCount(0, { timeout: 60_000 });
  });
}

test('a damaged save is reported, recovered in part and kept aside', async ({ player, page }) => {
  await player.open('pond/42/6');
  await player.hop(ROUTE.slice(0, 2));
  const damaged = JSON.stringify({ ...(await player.progress()), settings: 7 });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, damaged]);
  await player.reload();
  await expect(player.find('.toast')).toContainText('damaged');
  await player.expectMoves(ROUTE.slice(0, 2));
  await player.press('Menu', 'Settings', 'Save kept aside');
  await expect(page.getByRole('textbox')).toHaveValue(damaged);
});

test('two tabs keep each other’s progress, and follow each other’s moves', async ({
  player,
  context,
  site,
}) => {
  const other = new Player(await context.newPage(), site);
  await player.open('pond/42/6');
  await other.open('normal/c3');
  // A write takes a moment to reach another process, though less than changing tabs does.
  const inStep = () =>
    expect(async () => expect(await other.progress()).toEqual(await player.progress())).toPass();
  await inStep();
  await player.hop(ROUTE[0]);
  await inStep();
  await other.keys('Numpad8');
  await inStep();
  await player.hop(ROUTE[1]);
  await inStep();
  await other.press('Menu', 'Lily Pond');
  await other.find('.screen.pond').waitFor();
  await other.hop(ROUTE[2]);
  await expect(player.find('.info')).toContainText('Pads left 11');
  expect((await player.progress()).games).toMatchObject([
    { data: { match: { moves: ROUTE.slice(0, 3) } } },
    { data: { match: { moves: ['c3', 'N'] } } },
  ]);
});

test('an exported file imports elsewhere, and a bad import changes nothing', async ({ player, page }) => {
  await player.open('normal/c3-NE');
  await player.press('Menu', 'Settings', 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save as a file')]);
  const exported = await readFile(await download.path(), 'utf8');
  await page.evaluate(() => localStorage.clear());
  await player.reload();

  await player.press('Settings', 'Import');
  await page.getByRole('textbox').fill(exported.replace('"NE"', '"c3"'));
  await player.press('Import');
  await expect(page.getByRole('alert')).toContainText('a Dandelion game breaks the rules. Move 2');
  expect(await player.progress()).toBeNull();

  const buffer = Buffer.from(`\ufeff${exported.replaceAll('\n', '\r\n')}`);
  await player
    .find('input[type=file]')
    .setInputFiles({ name: 'progress.json', mimeType: 'text/plain', buffer });
  await player.press('Yes, import', 'Continue');
  await player.expectMoves(['c3', 'NE']);
});
