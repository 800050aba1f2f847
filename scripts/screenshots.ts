// Photographs every screen at every size, into screenshots/.
// Name some to take only those: `npm run screenshots -- menu pond-12 390x844`. Add `grey` for greyscale,
// or a language: `de`, or `en-XA` for the lengthened one.
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.ts';
import { CATALOGUES } from './harness/languages.ts';
import { openScreen, SCREENS, SIZES } from './harness/screens.ts';
import { openSite } from './harness/site.ts';

const ENTRANCE_MS = 900;
const words = process.argv.slice(2);
const isGrey = words.includes('grey');
const language = words.find((word) => word in CATALOGUES);
const locale = language ?? 'en-GB';

function chosen<Item>(items: readonly Item[], nameOf: (item: Item) => string): readonly Item[] {
  const named = items.filter((item) => words.includes(nameOf(item)));
  return named.length > 0 ? named : items;
}

const site = await openSite();
const browser = await chromium.launch(launchOptions());
for (const [width, height] of chosen(SIZES, (size) => size.join('x'))) {
  const isPhone = Math.min(width, height) < 400;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: isPhone ? 2 : 1,
    locale,
  });
  page.on('pageerror', (error) => console.error(error));
  for (const [name, screen] of chosen(Object.entries(SCREENS), ([name]) => name)) {
    const path = `screenshots/${name}-${width}x${height}${language ? `-${language}` : ''}${isGrey ? '-grey' : ''}.png`;
    await openScreen(page, site.game, screen, locale);
    await page.waitForTimeout(ENTRANCE_MS);
    await page.screenshot({ path, style: isGrey ? 'html { filter: grayscale(1) }' : undefined });
    console.log(path);
  }
  await page.close();
}
await browser.close();
await site.close();
