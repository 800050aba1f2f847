import { expect, test } from './support/fixtures.ts';

test('a line break pasted inside a seed is dropped', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open();
  await player.press('My games', 'Enter a code');
  await page.evaluate(() => navigator.clipboard.writeText('pond/sum\r\nmer/3'));
  await player.keys('ControlOrMeta+v', 'Enter');
  await expect.poll(() => player.game()).toMatchObject({ seed: 'summer', level: 3 });
});

test('a wrong link says what is wrong, and stays to be put right', async ({ player, page }) => {
  await player.open('normal/c3-NE-b2-NE');
  await expect(page.getByRole('alert')).toContainText('move 4: NE has already blown');
  await expect(page.getByRole('textbox')).toHaveValue('normal/c3-NE-b2-NE');
});

test('a code is found in a pasted message of several lines', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open();
  await player.press('My games', 'Enter a code');
  const message = 'Game #2:\nhttps://example.com/#pond/reeds/3\ntry it';
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await player.keys('ControlOrMeta+v', 'Enter');
  await expect.poll(() => player.game()).toMatchObject({ seed: 'reeds', level: 3 });
});
