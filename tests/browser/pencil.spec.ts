import { newJourney, newOwn } from '../../src/logic/pond/match.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

/** Its one route is a2 b2 b1 c1 c2 c4. */
const POND = newOwn(['.oo.', '@oo.', '....', '..o.']);

test.use({ viewport: { width: 640, height: 360 } });

test('the keyboard pencils a route from its end, which outlasts a reload', async ({ player, resume }) => {
  await resume(POND);
  await player.keys('p', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await player.hop('NNWSW');
  await expect.poll(async () => (await player.progress()).games[0].data.sketch?.links).toHaveLength(5);
  await player.reload();
  await expect(player.cell('c4')).toHaveAccessibleName('c4, pad, pencilled to c2');
  await player.keys('f');
  await player.expectMoves('ENESS');
});

test('a mouse drags a route backwards, Follow wins the star, and Back goes to the map', async ({
  player,
  page,
  resume,
}) => {
  await resume(newJourney(1, 3));
  await player.press('Pencil');
  for (const [index, cell] of 'c5 c3 c1 c2 d2 d3 d4 b4 b3 b2'.split(' ').entries()) {
    const { x, y } = await player.centreOf(player.cell(cell));
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await player.press('Follow');
  await expect(player.find('.award.won')).toContainText('1 of 30');
  await page.goBack();
  await expect(player.find('[aria-current=step]')).toContainText('Footstool');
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

  test('a tap on the wake sends the frog along it', async ({ player, resume }) => {
    await resume({ ...POND, moves: 'ENESR' });
    await expect(player.find('.wake b')).toHaveText(['1', '2', '3', '4']);
    await expect(player.cell('c1')).toHaveAccessibleName('c1, pad, hop 3 of your last try');
    await player.cell('c1').tap();
    await player.expectMoves('ENESRENE');
    await expect(player.find('.wake b')).toHaveText(['4']);
  });
});
