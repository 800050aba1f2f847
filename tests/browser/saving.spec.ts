import { readFile } from 'node:fs/promises';
import { routeOf } from '../../scripts/harness/games.ts';
import { writeSave } from '../../scripts/harness/screen.ts';
import { fixture, holding, kept, matchOf } from '../logic/progress-helpers.ts';
import { expect, test } from './support/fixtures.ts';
import { Player } from './support/player.ts';

const ROUTE = routeOf('42', 6);
const FULL = `const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException('No.', 'QuotaExceededError');
    return put.apply(this, args);
  };`;

test('a reload in the same task as some moves keeps them, and so does clearing localStorage', async ({
  player,
  page,
}) => {
  await player.open('pond/42/6');
  await player.cell('a1').waitFor();
  const reloaded = page.waitForEvent('load');
  await page.evaluate(
    (route) => {
      const keys = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };
      for (const key of [...[...route].map((hop) => keys[hop]), 'm'])
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
      localStorage.clear();
      location.reload();
    },
    ROUTE.slice(0, 3),
  );
  await reloaded;
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await player.expectMoves(ROUTE.slice(0, 3));
  await player.expectBoardInStep();
});

test('with storage denied, the game plays on under a lasting mark that offers an export', async ({
  player,
  page,
}) => {
  await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new DOMException('No.', 'SecurityError'); } });`);
  await player.open('pond/42/6');
  await player.hop(ROUTE);
  await player.expectAnnounced('cleared');
  await expect(player.find('.notice')).toContainText('Not saved');
  const [notice, screen] = await Promise.all(
    ['.notice', '.screen'].map((part) => player.find(part).boundingBox()),
  );
  expect(notice.y + notice.height).toBeLessThanOrEqual(screen.y);
  await player.press('Export');
  await expect(page.getByRole('textbox')).toHaveValue(/^DriftAndHop3/);
});

test('with storage full, an import is refused, and the mark goes once a write succeeds', async ({
  player,
  page,
}) => {
  await page.addInitScript(FULL);
  await player.open('normal/c3');
  await expect(player.find('.notice')).toContainText('Not saved');
  await player.press('Menu', 'Settings', 'Import');
  await page.getByRole('textbox').fill(fixture('version-3.txt'));
  await player.press('Import', 'Yes, import');
  await expect(player.find('.fault')).toContainText('could not be saved');
  await page.evaluate('isFull = false');
  await expect(player.find('.notice')).toHaveCount(0);
  expect((await player.progress()).games).toMatchObject([{ data: { match: { moves: ['c3'] } } }]);
});

test('a version 2 save moves over, and a tab that it had open returns to its game', async ({
  player,
  page,
  site,
}) => {
  await page.goto(new URL('/host.html', site.game).href);
  await page.evaluate((save) => {
    localStorage.setItem('drift-and-hop:progress', save);
    localStorage.setItem('drift-and-hop:set-aside:1', 'torn');
    localStorage.setItem('another-game', 'stays');
    sessionStorage.setItem('drift-and-hop:open-game', 'practice');
  }, fixture('version-2.json'));
  await player.open();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['another-game']);
  await player.expectMoves('HE');
  await player.expectBoardInStep();
  expect((await player.progress()).games).toHaveLength(21);
  await page.evaluate(() => sessionStorage.clear());
  await player.reload();
  await player.press('Settings', 'Save kept aside');
  await expect(page.getByRole('textbox')).toHaveValue('torn');
});

test('two tabs follow each other’s moves, and erasing in one sends the other to the menu', async ({
  player,
  context,
  site,
}) => {
  const other = new Player(await context.newPage(), site);
  await player.open('pond/42/6');
  await player.hop(ROUTE[0]);
  await player.expectMoves(ROUTE[0]);
  await other.open('pond/42/6');
  await other.hop(ROUTE[1]);
  await other.expectMoves(ROUTE.slice(0, 2));
  await expect.poll(() => player.labels()).toBe(await other.labels());
  await other.press('Menu', 'Settings', 'Erase my progress', 'Erase it all');
  await player.find('.screen.menu').waitFor();
  expect(await player.progress()).toEqual({ settings: {}, records: {}, games: [] });
});

test('an exported file imports elsewhere, even saved as UTF-16, and a bad import changes nothing', async ({
  player,
  page,
}) => {
  await player.open('normal/c3-NE');
  await player.press('Menu', 'Settings', 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save as a file')]);
  const exported = await readFile(await download.path(), 'utf8');
  await player.press('Close', 'Erase my progress', 'Erase it all');
  await expect(player.find('.toast')).toContainText('erased');

  await player.press('Settings', 'Import');
  await page.getByRole('textbox').fill(exported.replace(/\n./, '\n'));
  await player.press('Import');
  await expect(player.find('.fault')).toContainText('damaged');
  expect((await player.progress()).games).toEqual([]);

  const buffer = Buffer.from(`\ufeff${exported.replaceAll('\n', '\r\n')}`, 'utf16le');
  await player
    .find('input[type=file]')
    .setInputFiles({ name: 'progress.txt', mimeType: 'text/plain', buffer });
  await player.press('Yes, import');
  await expect(player.find('dialog')).toHaveCount(0);
  await player.press('My games', 'Resume');
  await player.expectMoves(['c3', 'NE']);
});

test('My games draws one page of 5,000, and lists no untouched game', async ({ player, page, site }) => {
  const game = kept('', matchOf('c3'));
  await page.goto(new URL('/host.html', site.game).href);
  await writeSave(
    page,
    holding(
      kept('blank', matchOf('')),
      ...Array.from({ length: 5000 }, (_, id) => ({ ...game, id: `${id}` })),
    ),
  );
  await player.open();
  await player.press('My games', 'Older games', 'Newer games');
  await expect(player.find('.games li')).toHaveCount(12);
  await player.frame.getByRole('button', { name: 'Resume' }).first().click();
  await player.find('[role=grid]').waitFor();
  expect(await page.evaluate(() => sessionStorage.getItem('drift-and-hop:open-game'))).toBe('0');
});

test('a code pasted on the menu opens', async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'Your move: normal/c3-NE');
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await player.expectMoves(['c3', 'NE']);
});
