import { expect, PHONE, test } from './support/fixtures.ts';

/** The share of a cell's middle that is not soil. */
async function marksOn(player, cell) {
  const picture = (await player.cell(cell).screenshot()).toString('base64');
  return player.page.evaluate(async (picture) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]),
    );
    const brush = new OffscreenCanvas(20, 20).getContext('2d');
    brush.drawImage(image, -10, -10, 40, 40);
    const greens = brush.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 1);
    return greens.filter((green) => green > 130).length / greens.length;
  }, picture);
}

const expectSoil = (player, cell) => expect.poll(() => marksOn(player, cell)).toBeLessThan(0.02);
const expectDrawnOn = (player, cell) => expect.poll(() => marksOn(player, cell)).toBeGreaterThan(0.15);

async function goOn(player) {
  await expect(player.button('Next garden')).toHaveAttribute('aria-disabled', 'false');
  await player.press('Next garden');
}

test('a stranger loses, tries again, wins and goes on, and a reload keeps the garden', async ({ player }) => {
  await player.open();
  await player.press('Gardens');
  await player.cell('c3').click();
  await expect(player.status).toContainText('2 cells are still bare. Marked: a3 and b3.');
  await player.press('Try again');
  await expectSoil(player, 'e3');
  await player.cell('a3').click();
  await expect(player.status).toContainText('In full bloom!');
  await goOn(player);
  await expect(player.find('.plaque')).toContainText('Heel and Toe');
  await player.cell('a1').click();
  await player.expectMoves(['a1', 'S']);
  await player.reload();
  await expect(player.cell('a4')).toHaveAccessibleName('a4, seed');
  await expectSoil(player, 'd4');
  await expectDrawnOn(player, 'a4');
  await player.press('Map');
  await expect(player.button('First Puff')).toHaveAccessibleName(/no hint/);
});

test('keys preview, plant, undo and win, and leave the focus on the next garden', async ({ player }) => {
  await player.open('garden/3-1');
  await expect(player.find('[role=gridcell]:focus')).toHaveCount(1);
  await player.keys('ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
  await expect(player.cell('a1')).toHaveAccessibleDescription(/could reach a picnic/);
  await expectDrawnOn(player, 'c1');
  await player.keys('Enter');
  await expect(player.cell('b2')).toHaveAccessibleName(/spoilt picnic/);
  await player.keys('u', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  await player.expectMoves(['a3', 'SE', 'a1', 'E']);
  await expect(player.button('Next garden')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a held finger previews a flower and plants nothing', async ({ player }) => {
    await player.open('garden/1-3');
    await expectSoil(player, 'a4');
    const now = Date.now() / 1000;
    await player.touchAt(now - 0.5, 'touchStart', await player.centreOf(player.cell('a1')));
    await expectDrawnOn(player, 'a4');
    await player.touchAt(now, 'touchEnd');
    await player.cell('d2').tap();
    await player.expectMoves(['d2', 'E']);
  });
});
