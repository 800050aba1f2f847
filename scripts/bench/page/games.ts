// Ways to a position that work in every release: codes, and a save of version 2.
import type { Page } from '@playwright/test';
import { start } from '../../../src/logic/pond/index.ts';
import { ARROWS } from '../../harness/screens.ts';
import SAVE from './save.json' with { type: 'json' };

export const BOARD = '[role=gridcell]';
export const MENU = '.menu button';

/** In the game `gust` this sets 298 seeds flying, the most in 400 random 15×15 games. */
export const HEAVIEST_GUST = 'Numpad2';

export function keysToClear(seed: string, level: number): string[] {
  return [...start(seed, level).route].map((direction) => ARROWS[direction as keyof typeof ARROWS]);
}

/** Opens a saved game: `gust`, or `run`, which is one hop from its end. */
export async function returnTo(page: Page, address: string, id: 'gust' | 'run'): Promise<void> {
  await page.goto(new URL('icon.svg', address).href);
  await page.evaluate(
    ([save, id]) => {
      localStorage.setItem('drift-and-hop:progress', save);
      sessionStorage.setItem('drift-and-hop:open-game', id);
    },
    [JSON.stringify(SAVE), id],
  );
  await page.goto(address);
  await page.locator(BOARD).first().waitFor();
}
