import { expect, test } from './support/fixtures.ts';

const cancel = `navigator.share = async ({ text }) => {
    window.sent = text;
    throw new DOMException('Cancelled.', 'AbortError');
  }`;

test('from a public address, shares a link and a QR code, which stay when the sheet is cancelled', async ({
  page,
  site,
}) => {
  const { origin, pathname } = new URL(site.game);
  await page.route('http://drift.example/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: origin + new URL(route.request().url()).pathname }) }),
  );
  await page.addInitScript(cancel);
  await page.goto(`http://drift.example${pathname}#normal/c3`);
  for (const name of ['Share', 'Send…']) await page.getByRole('button', { name, exact: true }).click();
  expect(await page.evaluate('window.sent')).toBe(`http://drift.example${pathname}#normal/c3`);
  await expect(page.locator('.share-code')).toHaveText('normal/c3');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('from this machine’s own address, shares the bare code', async ({ player, page }) => {
  await page.addInitScript(cancel);
  await player.open('normal/c3');
  await player.press('Share', 'Send…');
  expect(await page.evaluate('window.sent')).toBe('normal/c3');
  await expect(player.find('.qr-code')).toHaveCount(0);
});

test('copies a bare code from a frame that is denied the clipboard', async ({ player, page }) => {
  await player.openEmbedded('pond/42/6');
  await player.press('Share', 'The whole run', /^Copy/);
  await expect(player.status).toContainText('Copied');
  await player.press('Close', 'Menu', 'My games', 'Enter a code');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(player.frame.getByRole('textbox')).toHaveValue('pond/42/1');
});

test('leaves the code selected where nothing may copy it', async ({ player, page }) => {
  await page.addInitScript(`document.execCommand = () => false;
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('No.', 'NotAllowedError'));`);
  await player.openEmbedded('normal/c3');
  await player.press('Share', 'Copy');
  await expect(player.status).toContainText('The text is selected');
  expect(await player.frame.evaluate('String(getSelection()).trim()')).toBe('normal/c3');
});
