// How long a player waits, from Chromium's own trace. Everything here must work on the baseline too.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { BOARD, HEAVIEST_GUST, keysToClear, MENU, returnTo } from './games.ts';

const SLOWED_BY = 4;
/** The time that work set off by an action has to turn up. */
const AFTERMATH_MS = 1000;
const POLL_MS = 200;

/** A target is the most that the wait may be, as a share of the baseline's. */
export const WAITS = {
  menu: { what: 'Time to a playable menu', target: 0.6 },
  link: { what: 'Time to a level 12 pond, from a link', target: 0.6 },
  menuPicture: { what: 'Time to the menu’s picture' },
  linkPicture: { what: 'Time to the linked pond’s picture' },
  start: { what: 'Longest task, starting up', target: 0.5 },
  pond: { what: 'Longest task, opening a level 12 pond', target: 0.5 },
  map: { what: 'Longest task, opening the Journey’s map', target: 0.5 },
  meadow: { what: 'Longest task, opening a 15×15 board', target: 0.5 },
  puzzle: { what: 'Longest task, opening a daily puzzle', target: 0.5 },
  results: { what: 'Longest task, opening a run’s results', target: 0.5 },
  gust: { what: 'Handling the heaviest gust’s key', target: 0.35 },
};

/** Milliseconds on the clock, and of the page's own thread. A busy machine stretches the second far less. */
export interface Time {
  readonly wall: number;
  readonly cpu: number;
}

export type Times = Record<keyof typeof WAITS, Time>;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

interface Trace {
  readonly tasks: readonly (Time & { readonly at: number })[];
  markAt(name: string): number;
}

/**
 * A screen is playable once it has its controls, nothing covers it, and a frame has been drawn.
 * It has its picture once a backdrop is drawn on the page's canvas.
 */
const WATCH = `{
  new MutationObserver((_, observer) => {
    if (!document.querySelector('${MENU}, ${BOARD}') || document.querySelector('#loading')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.playableAt = performance.mark('playable').startTime)));
  }).observe(document, { childList: true, subtree: true });
  const brush = CanvasRenderingContext2D.prototype;
  const { drawImage } = brush;
  brush.drawImage = function (...values) {
    drawImage.apply(this, values);
    if (!this.canvas.isConnected || values[0].width < innerWidth) return;
    brush.drawImage = drawImage;
    window.pictureAt = performance.mark('picture').startTime;
  };
  addEventListener('keydown', () => performance.mark('key'), true);
}`;

async function slowed(page: Page): Promise<void> {
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Emulation.setCPUThrottlingRate', { rate: SLOWED_BY });
}

async function traced(
  browser: Browser,
  page: Page,
  act: () => Promise<unknown>,
  leadsTo: string,
): Promise<Trace> {
  const protocol = await page.context().newCDPSession(page);
  // Playwright's own ways to wait would first run a long script of their own in the page.
  const ask = async (expression: string): Promise<unknown> =>
    (await protocol.send('Runtime.evaluate', { expression })).result.value;
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await act();
  do await sleep(POLL_MS);
  while (
    !(await ask(`Boolean(window.playableAt && window.pictureAt && document.querySelector('${leadsTo}'))`))
  );
  await sleep(AFTERMATH_MS);
  await ask('void performance.mark("end")');
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const end = events.find(({ name }) => name === 'end');
  const own = events.filter(({ pid, tid }) => pid === end?.pid && tid === end.tid);
  return {
    tasks: own
      .filter(({ name }) => name === 'RunTask')
      .map(({ ts, dur = 0, tdur = 0 }) => ({ at: ts / 1000, wall: dur / 1000, cpu: tdur / 1000 })),
    markAt: (mark) => (own.find(({ name }) => name === mark)?.ts ?? Number.NaN) / 1000,
  };
}

const longest = (tasks: readonly Time[]): Time => ({
  wall: Math.max(...tasks.map(({ wall }) => wall)),
  cpu: Math.max(...tasks.map(({ cpu }) => cpu)),
});

/** Takes every wait once. Each visit is a stranger's first, or a return to one saved game. */
export async function measureWaits(browser: Browser, address: string): Promise<Times> {
  async function visit<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 }, serviceWorkers: 'block' });
    await page.addInitScript(WATCH);
    // A new window loads pages of the browser's own, which would share the processor with the game.
    await sleep(AFTERMATH_MS);
    return work(page).finally(() => page.close());
  }

  async function load(
    page: Page,
    code: string,
    leadsTo: string,
  ): Promise<[playable: Time, picture: Time, longest: Time]> {
    await slowed(page);
    const { tasks, markAt } = await traced(
      browser,
      page,
      () => page.goto(address + code, { waitUntil: 'commit' }),
      leadsTo,
    );
    const until = async (mark: string): Promise<Time> => ({
      wall: await page.evaluate(`${mark}At`),
      cpu: tasks.filter(({ at }) => at <= markAt(mark)).reduce((sum, task) => sum + task.cpu, 0),
    });
    return [await until('playable'), await until('picture'), longest(tasks)];
  }

  async function press(page: Page, id: 'gust' | 'run', key: string, leadsTo: string): Promise<Trace> {
    await returnTo(page, address, id);
    // A first key starts the sound, which is no part of a move.
    await page.keyboard.press('Shift');
    await page.waitForTimeout(AFTERMATH_MS);
    await slowed(page);
    return traced(browser, page, () => page.keyboard.press(key), leadsTo);
  }

  const tour = await visit(async (page) => {
    const step = async (act: () => Promise<unknown>, leadsTo: string): Promise<Time> =>
      longest((await traced(browser, page, act, leadsTo)).tasks);
    const open = (code: string, leadsTo: string): Promise<Time> =>
      step(() => page.evaluate(`location.hash = '${code}'`), leadsTo);
    const [menu, menuPicture, start] = await load(page, '', MENU);
    await page.keyboard.press('Shift');
    const pond = await open('pond/summer/12', '[data-cell=h8]');
    const meadow = await open('expert/15x15/rocks-d4-k9-f12', '[data-cell=o15]');
    const puzzle = await open('puzzle/2026-12-26', 'body:not(:has([data-cell=o15])) [data-cell=e5]');
    await page.evaluate(`location.hash = 'journey/1-1'`);
    await page.locator('[data-cell=e5]').waitFor({ state: 'detached' });
    const map = await step(() => page.keyboard.press('Escape'), '.map');
    return { menu, menuPicture, start, pond, meadow, puzzle, map };
  });
  const [link, linkPicture] = await visit((page) => load(page, '#pond/summer/12', BOARD));
  const lastHop = keysToClear('summer', 12).at(-1) ?? '';
  const results = longest((await visit((page) => press(page, 'run', lastHop, '.results'))).tasks);
  const { tasks, markAt } = await visit((page) => press(page, 'gust', HEAVIEST_GUST, BOARD));
  const gust = longest(tasks.filter(({ at, wall }) => at <= markAt('key') && markAt('key') <= at + wall));
  return { ...tour, link, linkPicture, results, gust };
}
