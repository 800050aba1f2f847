import type { Page } from '@playwright/test';
import { BOARD, HEAVIEST_GUST, keysToClear, returnTo } from './games.ts';
import type { Probe } from './probe.ts';

const GUSTS = 8;
const [FIRST_HOP] = keysToClear('summer', 12);

export const probeOf = (page: Page): Promise<Probe> => page.evaluate('probe');

async function framesIn(page: Page, ms: number, input?: () => Promise<void>): Promise<Probe['frames']> {
  await page.evaluate('probe.frames.length = 0');
  await input?.();
  await page.waitForTimeout(ms);
  return (await probeOf(page)).frames;
}

async function openPond(page: Page, address: string): Promise<void> {
  await page.goto(`${address}#pond/summer/12`);
  await page.locator('[data-cell=h8]').waitFor();
}

/** Blows the heaviest gust again and again, and gathers the frames drawn while it was in the air. */
export async function gustFrames(page: Page, address: string): Promise<Probe['frames']> {
  const frames = [];
  await returnTo(page, address, 'gust');
  for (let count = 0; count < GUSTS; count++) {
    await page.waitForTimeout(500);
    frames.push(...(await framesIn(page, 1000, () => page.keyboard.press(HEAVIEST_GUST))));
    await page.keyboard.press('u');
  }
  return frames;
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

/** Reduced motion stills the scenery, so that only the answer to the input changes the picture. */
export async function responseFrames(page: Page, address: string): Promise<number[]> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await returnTo(page, address, 'gust');
  const blow = await framesUntilChange(page, '[data-cell=a15]', () => page.keyboard.press(HEAVIEST_GUST));
  const bare = `[data-cell=${await page.locator(`${BOARD}[aria-label*=bare]`).last().getAttribute('data-cell')}]`;
  const plant = await framesUntilChange(page, bare, () => page.dispatchEvent(bare, 'click'));
  await openPond(page, address);
  return [plant, blow, await framesUntilChange(page, '[role=grid]', () => page.keyboard.press(FIRST_HOP))];
}

/** The frames drawn in two seconds, once left alone and once hidden, and whether the waking key hopped. */
export async function restingFrames(
  page: Page,
  address: string,
): Promise<{ alone: number; hidden: number; woke: boolean }> {
  const count = async (): Promise<number> => (await framesIn(page, 2000)).length;
  const frog = (): Promise<string | null> =>
    page.locator(`${BOARD}[aria-label*=frog]`).getAttribute('data-cell');
  await openPond(page, address);
  await page.keyboard.press('Shift');
  await page.waitForTimeout(10_000);
  const [alone, before] = [await count(), await frog()];
  await page.keyboard.press(FIRST_HOP);
  const woke = (await count()) > 0 && (await frog()) !== before;
  await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
  return { alone, hidden: await count(), woke };
}
