import { pathToFileURL } from 'node:url';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { expect, test } from './support/fixtures.ts';

async function pagesOn(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

/** Two pages on either paper, with nothing spilling out of a page or out of a figure's cell. */
async function expectTwoPages(page, within = '#printout') {
  await expect(page.locator(`${within} section`)).toHaveCount(2);
  expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([2, 2]);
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
  await player.press('Journey', 'Worksheets');
  await player.choose(JOURNEY[5].name);
  await expectTwoPages(page);
  await expect(page.locator('#printout code').last()).toHaveText('journey/6-6');
  await player.press('Close', 'Menu', 'School', 'Worksheets');
  await expectTwoPages(page);
  await player.choose('Blank boards', 'Solo');
  await expectTwoPages(page);
  await player.press('Close');
  await expect(page.locator('#printout')).toHaveCount(0);
});

test('in a frame, a worksheet is saved as a page that prints', async ({ player, page, browser }, info) => {
  await player.openEmbedded('', { isCrossSite: true });
  await player.press('Journey', 'Worksheets');
  await player.choose('New ponds', '12');
  await expect(player.find('#printout code')).toHaveCount(6);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Save the page')]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const saved = await browser.newPage();
  await saved.goto(pathToFileURL(path).href);
  await expectTwoPages(saved, 'body');
  await saved.close();
});
