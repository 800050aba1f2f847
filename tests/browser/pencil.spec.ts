import { journeyAt } from '../../scripts/harness/games.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

/** Its one route is a2 b2 b1 c1 c2 c4. */
const POND = newOwn(['.oo.', '@oo.', '....', '..o.']);

test('the keyboard pencils a route from its end, which outlasts a reload', async ({ player, resume }) => {
  await resume(POND);
  await player.keys('p', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter', 'l');
  await player.hop('NNWSW');
  await player.reload();
  await expect(player.cell('c4')).toHaveAccessibleName('c4, pad, pencilled to c2, marked last');
  await player.expectMoves('');
  await player.keys('f');
  await player.expectMoves('ENESS');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws without hopping, and rubs out', async ({ player, resume }) => {
    await resume(POND);
    await player.button('Pencil').tap();
    for (const [index, cell] of ['a2', 'b2', 'b1', 'c1'].entries())
      await player.touch(index === 0 ? 'touchStart' : 'touchMove', await player.centreOf(player.cell(cell)));
    await player.touch('touchEnd');
    await player.button('Rub out').tap();
    await player.expectMoves('');
    await player.button('Follow').tap();
    await player.expectMoves('EN');
    await expect(player.button('Pencil')).toHaveAttribute('aria-pressed', 'false');
  });
});

test('the Journey leads from its map through a pond, drawn by mouse, and back', async ({ player, page }) => {
  const [first, second] = JOURNEY[0].ponds;
  const { trail } = [...journeyAt(1, 1).moves].reduce((at, way) => hop(at, way).state, fromRows(first.rows));
  await player.open();
  await player.press('Journey', 'How to play');
  await player.choose('Tactics');
  await expect(page.getByRole('dialog')).toContainText('Start from the end');
  await player.press('Close', first.name, 'Pencil');
  for (const cell of trail) await player.cell(cell).click();
  await player.press('Follow');
  await expect(player.find('.panel')).toContainText('earns a star');
  await expect(async () => {
    await player.press('To the map');
    await expect(player.find('[aria-current=step]')).toContainText(second.name, { timeout: 2000 });
  }).toPass();
});
