import type { Page } from '@playwright/test';

/** Steps a page's clock by hand, so that every frame of an animation can be photographed. */
export class Film {
  readonly frames: Buffer[] = [];

  constructor(
    private readonly page: Page,
    private readonly frameMs: number,
  ) {}

  /** The page's clock must have been installed before the game loaded. */
  async freeze(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
  }

  async shoot(ms: number): Promise<void> {
    for (let elapsed = 0; elapsed < ms; elapsed += this.frameMs) {
      await this.page.clock.runFor(this.frameMs);
      this.frames.push(await this.page.screenshot());
    }
  }
}
