import AxeBuilder from '@axe-core/playwright';
import { UNDRAWN } from '../../scripts/harness/graphics.ts';
import { CATALOGUES, PSEUDO } from '../../scripts/harness/languages.ts';
import { openScreen, SCREENS, SIZES } from '../../scripts/harness/screens.ts';
import { createRandom } from '../../src/logic/random.ts';
import { sampleOr } from '../full.ts';
import { expect, test } from './support/fixtures.ts';
import { escapedWords, layoutFaults } from './support/inspection.ts';

const ENGLISH = 'en-GB';
const TIGHTEST = [
  [320, 568],
  [640, 360],
];
const USUAL = [...TIGHTEST, [1280, 720]];

const isInSample = (name) => createRandom('axe', name).below(6) === 0;

const seedsOf = (screen) =>
  JSON.stringify(screen)
    .match(/(?<="(seed|code)":")[^"]*/g)
    ?.join() ?? '';

// Each screen replaces the save, so one page serves them all, with its scripts already compiled.
test.use({ reuseContext: true, reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

for (const locale of sampleOr([PSEUDO, ENGLISH], Object.keys(CATALOGUES))) {
  test.describe(`in ${locale},`, () => {
    test.use({ locale });
    const isEnglish = locale === ENGLISH;
    const sizes = isEnglish ? sampleOr(USUAL, SIZES) : sampleOr(TIGHTEST, USUAL);

    for (const [name, screen] of Object.entries(SCREENS)) {
      if (isEnglish && !sampleOr(isInSample(name), true)) continue;
      test(`${name} fits${isEnglish ? ', and passes axe' : ''}`, async ({ page, site, player }) => {
        if (!isEnglish) await page.addInitScript(UNDRAWN);
        await openScreen(page, site.game, screen, locale);
        await page.waitForFunction(() => document.getAnimations().length === 0);
        await expect(page.locator('[role=status]')).toHaveCount(1);
        if (isEnglish) expect.soft((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        if (locale === PSEUDO)
          expect.soft(await page.evaluate(escapedWords, seedsOf(screen)), 'not in the catalogue').toEqual([]);
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          if (isEnglish) await player.expectSharp();
          const faults = await page.evaluate(layoutFaults);
          if (faults.length > 0)
            await page.screenshot({ path: test.info().outputPath(`${width}x${height}.png`) });
          expect.soft(faults, `${width}×${height}`).toEqual([]);
        }
      });
    }
  });
}

test('the smallest phone names every lesson on the School’s map', async ({ page, site }) => {
  await openScreen(page, site.game, SCREENS.school);
  const names = await page.locator('.tag:not(:has(.pips)) .name').all();
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) await expect(name).toBeVisible();
});

test('the chosen opponent’s hat keeps clear of the bar', async ({ page, site }) => {
  await openScreen(page, site.game, SCREENS.versus);
  for (const [width, height] of USUAL) {
    await page.setViewportSize({ width, height });
    const bar = await page.locator('.bar').boundingBox();
    const hat = await page.locator('.chosen .costume').boundingBox();
    expect(hat.y, `${width}×${height}`).toBeGreaterThanOrEqual(bar.y + bar.height);
  }
});

test.describe('in German, on a small phone on its side,', () => {
  test.use({ locale: 'de' });
  for (const name of ['daily-pond', 'own-pond', 'finale'])
    test(`${name} fits`, async ({ page, site }) => {
      await page.addInitScript(UNDRAWN);
      await openScreen(page, site.game, SCREENS[name], 'de');
      await page.setViewportSize({ width: 568, height: 320 });
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    });
});

test('the tallest results keep clear of the bar in a low window', async ({ page, site }) => {
  await openScreen(page, site.game, SCREENS.finale);
  await page.setViewportSize({ width: 844, height: 480 });
  const [bar, panel] = [await page.locator('.bar').boundingBox(), await page.locator('.panel').boundingBox()];
  expect(panel.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  expect(panel.y + panel.height).toBeLessThanOrEqual(480);
});

test('a pond’s title stays in one piece in a squarish window', async ({ page, site }) => {
  await page.addInitScript(UNDRAWN);
  await openScreen(page, site.game, SCREENS['journey-pond']);
  for (const [width, height] of [
    [600, 400],
    [640, 360],
    [800, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const lines = await page.locator('.nav h1').evaluate((title) => {
      const words = new Range();
      words.selectNodeContents(title);
      return words.getClientRects().length;
    });
    expect(lines, `${width}×${height}`).toBe(1);
  }
});
