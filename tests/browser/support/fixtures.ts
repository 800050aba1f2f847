import { test as base, expect } from '@playwright/test';
import { openScreen } from '../../../scripts/harness/screens.ts';
import { openSite } from '../../../scripts/harness/site.ts';
import { Player } from './player.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const TWO_FRAMES = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

/** Runs in the page. */
function recordAnnouncements() {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.role === 'status') window.announced.push(addedNodes[0]?.textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** Every test fails on a console error, an uncaught error, or a request outside the game's folder. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await openSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  player: async ({ page, context, site }, use) => {
    const faults = [];
    const folders = [site.game, site.nextUpload, site.file].map((address) => new URL('.', address).href);
    const onConsole = (message) => message.type() === 'error' && faults.push(message.text());
    const onError = (error) => faults.push(error.error().stack);
    const onRequest = (request) => {
      const url = request.url();
      const isOwn =
        /^(data|blob):/.test(url) ||
        url.includes('/host.html') ||
        folders.some((folder) => url.startsWith(folder));
      if (!isOwn) faults.push(`A request left the game’s folder: ${url}`);
    };
    context.on('console', onConsole).on('weberror', onError).on('request', onRequest);
    await context.addInitScript(recordAnnouncements);
    await use(new Player(page, site));
    context.off('console', onConsole).off('weberror', onError).off('request', onRequest);
    expect(faults).toEqual([]);
  },
  /** Returns to a saved game, as a player who has seen the lessons. */
  resume: async ({ page, site, player: _ }, use) => {
    await use((game) => openScreen(page, site.game, { game }));
  },
});
