import { routeOf } from '../../scripts/harness/screens.ts';
import { expect, test } from './support/fixtures.ts';

async function enter(player, text) {
  await player.press('Enter a code');
  await player.frame.getByRole('textbox').fill(text);
  await player.keys('Enter');
}

test('a code opens as it is really pasted', async ({ player }) => {
  await player.open();
  await enter(player, ' “https://example.org/game/#Normal/C3–ne–b2”. ');
  await player.expectMoves(['c3', 'NE', 'b2']);
});

test('a line break pasted inside a seed is dropped', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open();
  await player.press('Enter a code');
  await page.evaluate(() => navigator.clipboard.writeText('pond/sum\r\nmer/3'));
  await player.keys('ControlOrMeta+v', 'Enter');
  expect(await player.game()).toMatchObject({ seed: 'summer', level: 3 });
});

test('a wrong link says what is wrong, and stays to be put right', async ({ player, page }) => {
  await player.open('normal/c3-NE-b2-NE');
  await expect(page.getByRole('alert')).toContainText('move 4: NE has already blown');
  await expect(page.getByRole('textbox')).toHaveValue('normal/c3-NE-b2-NE');
});

test('a code asks before it replaces a game in progress', async ({ player }) => {
  await player.open('pond/42/6');
  await player.hop(routeOf('42', 6)[0]);
  await player.open('pond/other/2');
  await player.press('Back to my game');
  expect((await player.game()).seed).toBe('42');
  await player.open('pond/other/2');
  await player.press('Start the new one');
  expect((await player.game()).seed).toBe('other');
});

test('a code passed back with one more move opens without asking', async ({ player }) => {
  await player.open('normal/c3');
  await player.press('Menu');
  await enter(player, 'normal/c3-NE');
  await player.expectMoves(['c3', 'NE']);
});

test.describe('sharing', () => {
  const record = 'async (given) => { window.sent = given.text ?? given; }';
  const forbid = `() => Promise.reject(new DOMException('No.', 'NotAllowedError'))`;
  const allow = (page, share, write) =>
    page.addInitScript(`navigator.share = ${share}; navigator.clipboard.writeText = ${write};`);

  test('goes by Web Share first, as a link', async ({ player, page, site }) => {
    await allow(page, record, forbid);
    await player.open('normal/c3');
    await player.press('Share');
    await expect.poll(() => page.evaluate('window.sent')).toBe(`${site.game}#normal/c3`);
  });

  test('then by the clipboard, as a bare code from an embed', async ({ player, page }) => {
    await allow(page, forbid, record);
    await player.openEmbedded('pond/42/6');
    await player.press('Share');
    await expect(player.find('.toast')).toContainText('Copied');
    expect(await player.frame.evaluate('window.sent')).toBe('pond/42/6');
  });

  test('and otherwise as selected text', async ({ player, page }) => {
    await allow(page, forbid, forbid);
    await player.openEmbedded('normal/c3');
    await player.press('Share');
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await player.find('textarea:focus').evaluate(selected)).toBe('normal/c3');
  });
});
