import type { Browser, Page } from '@playwright/test';
import type { Cardinal } from '../../src/logic/grid.ts';
import { RENDERERS } from '../harness/graphics.ts';
import type { Screen } from '../harness/screen.ts';
import { ARROWS, openScreen } from '../harness/screens.ts';

export const FRAME_MS = 50;
const ENTRANCE_MS = 800;

const NO_FOCUS_RINGS = '* { outline: none !important } [role=gridcell] { box-shadow: none !important }';

/** Until its scenery is painted, the canvas is one flat colour. */
const IS_PAINTED = `(() => {
  const canvas = document.querySelector('canvas');
  const row = canvas?.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1);
  return row && new Set(new Uint32Array(row.data.buffer)).size > 20;
})()`;

export interface Studio {
  readonly browser: Browser;
  /** Where the built game is served. */
  readonly address: string;
}

export interface Framing {
  readonly width: number;
  readonly height: number;
  readonly scale?: number;
  /** CSS that rearranges the screen. The canvas follows its elements. */
  readonly style?: string;
}

/** A screen of the game with its clock stepped by hand, so that any moment of an animation can be photographed. */
export class Film {
  readonly frames: Buffer[] = [];

  private constructor(private readonly page: Page) {}

  static async open({ browser, address }: Studio, screen: Screen, framing: Framing): Promise<Film> {
    const { width, height, scale = 1, style = '' } = framing;
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
    await page.addInitScript(RENDERERS.canvas);
    await page.clock.install();
    await openScreen(page, address, screen);
    await page.addStyleTag({ content: NO_FOCUS_RINGS + style });
    await page.waitForFunction(IS_PAINTED, null, { polling: 250 });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await page.clock.runFor(ENTRANCE_MS);
    return new Film(page);
  }

  hop(direction: Cardinal): Promise<void> {
    return this.page.keyboard.press(ARROWS[direction]);
  }

  /** Shows where a flower's seeds would go. */
  async pointAt(cell: string): Promise<void> {
    const box = await this.page.locator(`[data-cell=${cell}]`).boundingBox();
    if (box) await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  }

  async plant(cell: string): Promise<void> {
    await this.page.locator(`[data-cell=${cell}]`).dispatchEvent('click');
    await this.page.mouse.move(0, 0);
  }

  /** The screen, this much later. */
  async photo(afterMs: number): Promise<Buffer> {
    await this.page.clock.runFor(afterMs);
    // CSS keeps the real time, so its transitions would be caught at random points.
    return this.page.screenshot({ animations: 'disabled' });
  }

  async shoot(ms: number): Promise<void> {
    for (let elapsed = 0; elapsed < ms; elapsed += FRAME_MS) this.frames.push(await this.photo(FRAME_MS));
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
