import type { Page } from '@playwright/test';
import { gustOf } from '../../../src/logic/dandelion/gust.ts';
import { type Match, meadowOf } from '../../../src/logic/dandelion/match.ts';
import { windsLeft } from '../../../src/logic/dandelion/meadow.ts';
import { DIRECTIONS, type Direction } from '../../../src/logic/grid.ts';
import { hopsOf, matchAfter, runAt } from '../../harness/games.ts';
import { ARROWS, openScreen } from '../../harness/screens.ts';
import type { Probe } from './probe.ts';

const NUMPAD = [8, 9, 6, 3, 2, 1, 4, 7];

export const probeOf = (page: Page): Promise<Probe> => page.evaluate('probe');
const resetProbe = (page: Page): Promise<void> =>
  page.evaluate('probe.frames.length = probe.inputs.length = 0');

/** The gust with the most seeds in flight, from 400 random 15×15 games. */
export function heaviestGust(): { match: Match; direction: Direction; seeds: number } {
  const gusts = Array.from({ length: 400 }, (_, seed) => {
    const match = {
      ...matchAfter({ mode: 'expert', size: 15 }, 7 + 2 * (seed % 4), `${seed}`),
      computer: null,
    };
    const meadow = meadowOf(match);
    return windsLeft(meadow).map((direction) => ({
      match,
      direction,
      seeds: gustOf(meadow, direction).flights.length,
    }));
  });
  return gusts.flat().reduce((most, gust) => (gust.seeds > most.seeds ? gust : most));
}

/** Blows the gust again and again, and gathers the frames drawn while it was in the air. */
export async function gustFrames(
  page: Page,
  address: string,
  match: Match,
  direction: Direction,
  times: number,
): Promise<Probe> {
  const all: Probe = { frames: [], inputs: [], textures: 0 };
  await openScreen(page, address, { game: match });
  for (let count = 0; count < times; count++) {
    await page.waitForTimeout(500);
    await resetProbe(page);
    await page.keyboard.press(`Numpad${NUMPAD[DIRECTIONS.indexOf(direction)]}`);
    await page.waitForTimeout(1000);
    const { frames, inputs } = await probeOf(page);
    all.frames.push(...frames);
    all.inputs.push(...inputs);
    await page.keyboard.press('u');
  }
  return all;
}

/** How many frames after an input the canvas first changes under an element. It must be still until then. */
async function framesUntilChange(page: Page, selector: string, input: () => Promise<void>): Promise<number> {
  await page.waitForTimeout(1200);
  await page.evaluate(`{
    const { x, y, width, height } = document.querySelector('${selector}').getBoundingClientRect();
    const look = () => document.querySelector('#world canvas').getContext('2d').getImageData(x, y, width, height).data.join();
    const before = look();
    window.changedAfter = undefined;
    const start = () => {
      let frames = 0;
      window.afterFrame = () => {
        frames++;
        if (look() !== before) [window.changedAfter, window.afterFrame] = [frames, null];
      };
    };
    for (const type of ['keydown', 'click']) addEventListener(type, start, { capture: true, once: true });
  }`);
  await input();
  return Number(
    await (await page.waitForFunction('window.changedAfter', undefined, { polling: 50 })).jsonValue(),
  );
}

/** Planting is timed on bare soil, which is always still. The others need reduced motion to still the scenery. */
export async function responseFrames(page: Page, address: string): Promise<number[]> {
  const [hop] = hopsOf('summer', 12);
  await openScreen(page, address, { game: { ...matchAfter({ mode: 'normal' }, 0), computer: null } });
  const plant = await framesUntilChange(page, '[data-cell=a1]', () =>
    page.dispatchEvent('[data-cell=a1]', 'click'),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const blow = await framesUntilChange(page, '[data-cell=e1]', () => page.keyboard.press('Numpad6'));
  await openScreen(page, address, { game: runAt(12) });
  return [plant, blow, await framesUntilChange(page, '[role=grid]', () => page.keyboard.press(ARROWS[hop]))];
}

/** The frames drawn in two seconds, once left alone and once hidden, and whether the waking key hopped. */
export async function restingFrames(
  page: Page,
  address: string,
): Promise<{ alone: number; hidden: number; woke: boolean }> {
  const count = async (): Promise<number> => {
    await resetProbe(page);
    await page.waitForTimeout(2000);
    return (await probeOf(page)).frames.length;
  };
  await openScreen(page, address, { game: runAt(12) });
  await page.waitForTimeout(10_000);
  const alone = await count();
  await page.keyboard.press(ARROWS[hopsOf('summer', 12)[0]]);
  const woke = (await count()) > 0 && /Hopped/.test(await page.getByRole('status').innerText());
  await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
  return { alone, hidden: await count(), woke };
}
