import { routeOf } from '../../scripts/harness/games.ts';
import { parseCode } from '../../src/logic/codes/index.ts';
import { newDaily } from '../../src/logic/pond/match.ts';
import { expect, test } from './support/fixtures.ts';

const cancel = `navigator.share = async ({ text }) => {
    window.sent = text;
    throw new DOMException('Cancelled.', 'AbortError');
  }`;

test('shows the code and a QR code, which stay when the sheet is cancelled', async ({
  player,
  page,
  site,
}) => {
  await page.addInitScript(cancel);
  await player.open('normal/c3');
  await player.press('Share', 'Send');
  expect(await page.evaluate('window.sent')).toBe(`${site.game}#normal/c3`);
  await expect(player.find('.share-code')).toHaveText('normal/c3');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test('copies a bare code from a frame that is denied the clipboard', async ({ player, page }) => {
  await player.openEmbedded('pond/42/6');
  await player.press('Share', 'The whole run', 'Copy');
  await expect(player.status).toContainText('Copied');
  await expect(player.find('.qr-code')).toHaveCount(0);
  await player.press('Close', 'Menu', 'Enter a code');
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

test('a shared result holds its code, and the whole message opens that pond', async ({
  player,
  page,
  resume,
}) => {
  const daily = newDaily('2026-07-03');
  await page.addInitScript(cancel);
  await resume({ ...daily, moves: routeOf(daily.seed, daily.level) });
  await player.press('Share result', 'Send');
  await expect(player.find('.share-code')).toHaveText('daily/2026-07-03');
  const message = await page.evaluate('window.sent');
  expect(message).toContain('Lily Pond');
  expect(parseCode(message).game).toEqual({ kind: 'outing', outing: daily });
});

test.describe('Safari, in a frame from another site', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15' });

  test('is warned once that it forgets, with export one press away', async ({ player }) => {
    await player.openEmbedded('normal/c3', { isCrossSite: true });
    await expect(player.find('.notice')).toContainText('forgets your games');
    await player.press('Export');
    await expect(player.frame.getByRole('textbox')).toHaveValue(/"moves":\["c3"\]/);
    await player.press('Close', 'Menu', 'Enter a code');
    await player.frame.getByRole('textbox').fill('basic');
    await player.keys('Enter');
    await expect(player.cell('c3')).toBeVisible();
    await expect(player.find('.notice')).toHaveCount(0);
  });
});
