import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { openSite } from '../../scripts/harness/site.ts';
import { expect, test as playerTest } from './support/fixtures.ts';

const BOARD = '[role=gridcell]';

/** A host of the test's own, which it can update, break and close. */
const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ page }, use) => {
    const site = await openSite();
    const pathOf = (file) => fileURLToPath(new URL(file, site.file));
    const read = (file) => readFileSync(pathOf(file), 'utf8');
    const [, first] = read('index.html').match(/name="version" content="(\w+)"/);
    const [script] = read('index.html').match(/assets\/index-[\w-]+\.js/);
    let closing: Promise<void> | undefined;
    await use({
      address: site.game,
      first,
      close: () => (closing ??= site.close()),
      edit: (file, change) => writeFileSync(pathOf(file), change(read(file))),
      write: (file, text) => writeFileSync(pathOf(file), text),
      later: readdirSync(pathOf('assets')).filter((file) => /^(?!index-).*\.js$/.test(file)),
      /** Publishes the page and the service worker of the version `second`, but not yet its script. */
      announce() {
        for (const file of ['index.html', 'service-worker.js'])
          this.edit(file, (text) => text.replace(first, 'second').replace(script, 'assets/index-2.js'));
      },
      deliver: () => renameSync(pathOf(script), pathOf('assets/index-2.js')),
      async visit(code = '') {
        await page.goto(site.game + code);
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
      },
    });
    await (closing ?? site.close());
  },
});

const versionOf = (page) => page.locator('meta[name=version]');
const isKept = (page, path) => page.evaluate(async (path) => Boolean(await caches.match(path)), path);

/** Resolves to whether the host's newest version could be installed. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state === 'installing')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    return worker.state !== 'redundant';
  });
}

async function expectPlaysOffline(page, host) {
  // Leaving the game lets a waiting worker take charge, which a later visit finds done.
  await page.goto(new URL('/host.html', host.address).href);
  const stateOf = async (address) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(address);
    return (waiting ?? active).state;
  };
  await expect.poll(() => page.evaluate(stateOf, host.address)).toBe('activated');
  await host.close();
  await page.goto(new URL('./?from=home-screen#puzzle/2026-12-26', host.address).href);
  await expect(page.locator(BOARD).first()).toBeVisible();
  expect(page.workers()).toHaveLength(1);
}

test('after one visit the game can be installed, and plays with its host gone', async ({
  page,
  context,
  host,
}) => {
  await host.visit();
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  await expectPlaysOffline(page, host);
});

test('a cache that was emptied is refilled at the next visit', async ({ page, host }) => {
  await host.visit();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.goto(`${host.address}?again`);
  await expect.poll(() => isKept(page, 'index.html')).toBe(true);
  await expectPlaysOffline(page, host);
});

test('a page whose script cannot be had is neither shown nor kept', async ({ page, host }) => {
  await host.visit();
  host.announce();
  expect(await lookForUpdate(page)).toBe(false);
  await page.reload();
  await expect(versionOf(page)).toHaveAttribute('content', host.first);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  expect(await lookForUpdate(page)).toBe(false);
  expect(await isKept(page, 'index.html')).toBe(false);

  host.deliver();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(versionOf(page)).toHaveAttribute('content', 'second', { timeout: 60_000 });
  await expectPlaysOffline(page, host);
});

test('a new version takes over at the very next reload, in the same game', async ({ page, host }) => {
  await host.visit('#normal/c3');
  host.announce();
  host.deliver();
  await page.reload();
  expect(await versionOf(page).getAttribute('content')).toBe('second');
  await expect(page.locator('[data-cell=c3]')).toHaveAccessibleName(/flower/);
});

test('a new version leaves a game alone, and takes over at the menu', async ({ page, host }) => {
  await host.visit('#normal/c3');
  host.announce();
  host.deliver();
  expect(await lookForUpdate(page)).toBe(true);
  await page.keyboard.press('Numpad6');
  await expect(page.locator('[data-cell=e3]')).toHaveAccessibleName(/seed/);
  expect(await versionOf(page).getAttribute('content')).toBe(host.first);

  await page.keyboard.press('Escape');
  await expect(versionOf(page)).toHaveAttribute('content', 'second');
  await host.close();
  await page.reload();
  expect(await versionOf(page).getAttribute('content')).toBe('second');
  await page.getByRole('button', { name: 'My games' }).click();
  await expect(page.getByRole('dialog')).toContainText('Normal');
});

test('a new version waits while there is progress that could not be saved', async ({ page, host }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await host.visit('#normal/c3');
  await page.keyboard.press('Numpad6');
  await expect(page.getByText('Not saved').first()).toBeVisible();
  host.announce();
  host.deliver();
  expect(await lookForUpdate(page)).toBe(true);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'My games' }).click();
  await expect(page.getByRole('dialog')).toContainText('Normal');
  expect(await versionOf(page).getAttribute('content')).toBe(host.first);
});

test('a language is kept only once it is used, and then follows each update', async ({ page, host }) => {
  const [used, unused, next] = ['xx.1', 'yy.1', 'xx.2'].map((name) => `assets/lang.${name}.js`);
  for (const file of [used, unused, next]) host.write(file, '');
  host.edit('service-worker.js', (text) => text.replace('languages:[', `languages:["${used}","${unused}",`));
  await host.visit();
  expect(await isKept(page, used)).toBe(false);
  await page.addScriptTag({ url: used });
  await expect.poll(() => isKept(page, used)).toBe(true);

  await page.keyboard.press('Shift');
  host.announce();
  host.deliver();
  host.edit('service-worker.js', (text) => text.replace(used, next));
  await lookForUpdate(page);
  expect([await isKept(page, next), await isKept(page, unused)]).toEqual([true, false]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the menu needs only the first load, and a job waits for code that is slow to come', async ({
    page,
    host,
  }) => {
    const isLater = ({ pathname }) => host.later.some((file) => pathname.endsWith(file));
    await page.route(isLater, (route) => route.abort());
    await page.goto(host.address);
    await expect(page.getByRole('button', { name: 'My games' })).toBeVisible();

    await page.unroute(isLater);
    await page.route('**/jobs-*', (route) => route.abort());
    await page.evaluate(() => location.assign('#puzzle/2026-12-26'));
    await page.waitForEvent('requestfailed', (request) => request.url().includes('/jobs-'));
    await page.unrouteAll();
    await expect(page.locator(BOARD).first()).toBeVisible();
  });

  test('the menu and a pond can be played while their picture’s code fails to come', async ({
    page,
    host,
  }) => {
    await page.route(/\/(stage|engine)-/, (route) => route.abort());
    await page.goto(host.address);
    await page.getByRole('button', { name: /Journey/ }).click();
    const frog = page.locator('[role=gridcell].actor');
    const to = await page.locator('[role=gridcell].pressable').first().getAttribute('data-cell');
    await page.locator(`[data-cell=${to}]`).click();
    await expect(frog).toHaveAttribute('data-cell', to);
    await page.unrouteAll();
    await expect(page.locator('html')).toHaveClass(/painted/);
    await expect(frog).toHaveAttribute('data-cell', to);
  });

  test('a screen whose code is slow to come says so, and can be left or waited for', async ({
    page,
    host,
  }) => {
    let deliver: () => void;
    const arrival = new Promise<void>((resolve) => (deliver = resolve));
    await page.route('**/scenes-*', (route) => arrival.then(() => route.continue()));
    await page.goto(host.address);
    const waiting = page.locator('.waiting').getByText('One moment');
    await page.getByRole('button', { name: /Gardens/ }).click();
    await expect(waiting).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /Gardens/ }).click();
    await expect(waiting).toBeVisible();
    deliver();
    await expect(page.locator('[role=gridcell]:focus')).toBeVisible();
    await expect(page.locator('.screen')).toHaveCount(1);
  });

  test('an engine that fails to come is told of once, and asked for again', async ({ page, host }) => {
    await page.route('**/engine-*', (route) => route.abort());
    await page.goto(`${host.address}#journey/1-1`);
    await expect(page.locator('.toast')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(page.locator('.map')).toBeVisible();
    expect(await page.locator('.toast').count()).toBeLessThan(2);
    await page.unrouteAll();
    await expect(page.locator('html')).toHaveClass(/painted/);
  });
});

playerTest('nothing is registered in a frame, or from a folder', async ({ player, page, site }) => {
  await page.addInitScript(
    `Object.defineProperty(navigator, 'serviceWorker', { get() { window.isAsked = true; } })`,
  );
  for (const [open, expected] of [
    [() => player.open(), true],
    [() => player.open('', site.file), false],
    [() => player.openEmbedded(), false],
  ]) {
    await open();
    await expect
      .poll(() => player.frame.evaluate(`[!!window.isAsked, !!document.querySelector('[rel=manifest]')]`))
      .toEqual([expected, expected]);
  }
});
