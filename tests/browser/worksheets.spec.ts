import { pathToFileURL } from 'node:url';
import { SCHOOL } from '../../src/logic/dandelion/index.ts';
import { GARDENS } from '../../src/logic/garden/campaign.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { expect, test } from './support/fixtures.ts';

async function pagesOn(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

/** As many pages on either paper, with nothing spilling out of a page or out of a figure's cell. */
async function expectPages(page, count, within = '#printout') {
  await expect.poll(() => pagesOn(page, 'Letter')).toBe(count);
  expect(await pagesOn(page, 'A4')).toBe(count);
  await expect(page.locator(`${within} section`)).toHaveCount(count);
  await page.emulateMedia({ media: 'print' });
  const spilling = await page
    .locator(`${within} section, ${within} figure`)
    .evaluateAll((all) =>
      all
        .filter(
          (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1,
        )
        .map((each) => each.textContent),
    );
  await page.emulateMedia({ media: null });
  expect(spilling).toEqual([]);
}

test('each kind of worksheet prints as a page of questions and a page of answers', async ({
  player,
  page,
}) => {
  await player.open();
  await player.press('My games', 'Worksheets');
  for (const choices of [
    [JOURNEY[5].name],
    ['Gardens', GARDENS[3].name],
    ['Wind puzzles'],
    ['Blank boards', 'Solo'],
  ]) {
    await player.choose(...choices);
    await expect(page.locator('.pages h1').first()).toContainText(choices.at(-1).replace(' puzzles', ''));
    await expectPages(page, 2);
  }
});

test('the browser’s own Print gives the position of a game or a lesson on one page', async ({
  player,
  page,
}) => {
  await player.open();
  for (const code of ['journey/1-3', 'expert/7x7/rocks-d4/c3-NE', 'garden/3-4']) {
    await player.open(code);
    await expect(async () => {
      await page.evaluate("dispatchEvent(new Event('beforeprint'))");
      expect(await page.locator('#printout code').allTextContents()).toEqual([code]);
    }).toPass();
    await expectPages(page, 1);
  }
  await player.open('normal');
  await player.press('Menu', 'School');
  await expect(async () => {
    await page.evaluate("dispatchEvent(new Event('beforeprint'))");
    expect(await page.locator('#printout h1').allTextContents()).toEqual([SCHOOL[0].lessons[0].title]);
  }).toPass();
});

test('in a frame, a worksheet is saved as a page that prints', async ({ player, page, browser }, info) => {
  await player.openEmbedded('', { isCrossSite: true });
  await player.press('My games', 'Worksheets');
  await player.choose('New ponds', '4');
  await expect(player.find('.pages h1').first()).toContainText('level 4');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save the page')]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const saved = await browser.newPage();
  await saved.goto(pathToFileURL(path).href);
  await expectPages(saved, 2, 'body');
  await saved.close();
});
