import { openScreen } from '../../scripts/harness/screen.ts';
import { EDITOR_SCREENS } from '../../scripts/harness/screens/editor.ts';
import { LONGEST_NAME } from '../../src/logic/pond/own.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const rowsOf = async (player) =>
  (await player.progress()).games.find(({ data }) => data.kind === 'design').preview.rows.join(' ');

const openEditor = ({ page, site }) => openScreen(page, site.game, EDITOR_SCREENS['editor-blank']);

test('a pond is drawn by mouse and keys, named, played, and come back to', async ({ player, page }) => {
  await openEditor(player);
  await player.cell('c2').hover();
  await page.mouse.down();
  await player.cell('e2').hover();
  await page.mouse.up();
  await player.keys('6', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Control+z', 'Control+y', 'u');
  await expect.poll(() => rowsOf(player)).toBe('..... ..ooo ..@.. ..... .....');
  await expect(player.status).toContainText('Exactly one route');
  await player.frame.getByRole('textbox', { name: 'Name' }).pressSequentially('<i>up</i> 2');
  await player.press(/^Play/);
  await expect(player.find('.pond-name h2')).toHaveText('<i>up</i> 2');
  await page.goBack();
  await player.find('.editor').waitFor();
  await player.reload();
  await expect(player.cell('e2')).toHaveAccessibleName('e2, pad, hop 3');
  await player.cell('e2').hover();
  await page.mouse.down({ button: 'right' });
  await player.cell('d2').hover();
  await page.mouse.up({ button: 'right' });
  await expect.poll(() => rowsOf(player)).toBe('..... ..o.. ..@.. ..... .....');
});

test('+ and - change the size wherever a layout has them, and its digits still pick', async ({
  player,
  page,
}) => {
  await openEditor(player);
  for (const [layout, key, code, shiftKey, size, piece] of [
    ['French', '-', 'Digit6', false, 4, 'Pad'],
    ['French', '6', 'Digit6', true, 4, 'Lotus'],
    ['French', 'é', 'Digit2', false, 4, 'Water'],
    ['Czech', '+', 'Digit1', false, 5, 'Water'],
    ['Swiss', '+', 'Digit1', true, 6, 'Water'],
    ['Swiss', '-', 'Slash', false, 5, 'Water'],
  ]) {
    await page.dispatchEvent('body', 'keydown', { key, code, shiftKey });
    await expect(player.find('[role=row]'), layout).toHaveCount(size);
    await expect(player.find('.palette [aria-pressed=true]'), layout).toHaveText(piece);
  }
});

test('a pad draws, changes piece and undoes', async ({ player, page }) => {
  await openEditor(player);
  await expect(player.cell('c3')).toBeFocused();
  const [A, X, Y, up, right] = [0, 2, 3, 12, 15];
  await page.evaluate(
    (presses) => {
      const pad = { index: 0, mapping: 'standard', axes: [] };
      const states = presses.flatMap((button) => [button, null]);
      navigator.getGamepads = () => {
        const down = states.shift();
        return [{ ...pad, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === down })) }];
      };
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
    },
    [up, A, up, A, Y, X, X, X, right, A, A],
  );
  await expect.poll(() => rowsOf(player)).toBe('...v. ..o.. ..@.. ..... .....');
});

test('the name box takes a pasted line, and stops at its limit', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openEditor(player);
  await page.evaluate(() => navigator.clipboard.writeText('Mill pond\n'));
  await page.getByRole('textbox', { name: 'Name' }).click();
  await player.keys('ControlOrMeta+v', 'Enter');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Mill pond');
  await page.getByRole('textbox', { name: 'Name' }).press('End');
  await page.keyboard.insertText('s'.repeat(40));
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(
    'Mill pond'.padEnd(LONGEST_NAME, 's'),
  );
  await player.keys('Escape');
  await expect(player.cell('c3')).toBeFocused();
});

test('wrong rows stay in their box, with the place at fault', async ({ player }) => {
  await openEditor(player);
  await player.press('Rows');
  await player.find('textarea').fill('@o.\n.x.\n...');
  await player.press('Redraw');
  await expect(player.find('.fault')).toContainText('row 2, column 2');
  await player.find('textarea').fill('@o.\n...\n..o');
  await player.press('Redraw');
  await expect(player.cell('c3')).toHaveAccessibleName('c3, pad, marked');
});

test.describe(() => {
  test.use(PHONE);

  test('a finger paints as it drags, and a pinch paints nothing', async ({ player }) => {
    await openEditor(player);
    const [a1, d1, a5, e5] = await Promise.all(
      ['a1', 'd1', 'a5', 'e5'].map((cell) => player.centreOf(player.cell(cell))),
    );
    await player.touch('touchStart', a1);
    await player.touch('touchMove', d1);
    await player.touch('touchEnd');
    await player.cell('b1').tap();
    await player.touch('touchStart', a5);
    await player.touch('touchStart', a5, e5);
    await player.touch('touchEnd');
    await expect.poll(() => rowsOf(player)).toBe('o.oo. ..... ..@.. ..... .....');
  });
});
