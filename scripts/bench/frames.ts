// Watches the built game in Chromium at full speed: its frames, its rest and its memory.
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../chromium.ts';
import { RENDERERS } from '../harness/graphics.ts';
import { openSite } from '../harness/site.ts';
import { percentile, printTable } from './figures.ts';
import { holdingsAfter } from './page/leaks.ts';
import { gustFrames, responseFrames, restingFrames } from './page/motion.ts';
import { PROBE } from './page/probe.ts';

const site = await openSite();
const browser = await chromium.launch(launchOptions());

async function withPage<Result>(
  renderer: keyof typeof RENDERERS,
  work: (page: Page, address: string) => Promise<Result>,
  width = 960,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width, height: (width * 9) / 16 } });
  await page.addInitScript(RENDERERS[renderer] + PROBE);
  return work(page, site.game).finally(() => page.close());
}

const response = await withPage('canvas', responseFrames);
const rest = await withPage('canvas', restingFrames);
const script = (await withPage('canvas', gustFrames)).map((frame) => frame.script);
printTable(`Frames, in Chromium ${browser.version()}`, [
  { What: 'Frames until a flower, a gust and a hop show', Measured: response.join(', '), Target: 1 },
  { What: 'Frames in 2 s, after 10 s alone with the music playing', Measured: rest.alone, Target: 0 },
  { What: 'Frames in 2 s, hidden', Measured: rest.hidden, Target: 0 },
  { What: 'The key that wakes it counts', Measured: rest.woke ? 'yes' : 'no', Target: 'yes' },
  {
    What: 'Script per frame in the heaviest gust: median and 95th percentile',
    Measured: [0.5, 0.95].map((share) => `${percentile(script, share).toFixed(1)} ms`).join(', '),
    Target: '4 ms',
  },
]);

printTable(
  'Held after games and changes of scene (target: flat)',
  await withPage('webgl', (page, address) => holdingsAfter(page, address, [10, 60, 110]), 480),
);
await browser.close();
await site.close();
