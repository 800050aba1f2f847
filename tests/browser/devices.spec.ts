// The pointers and keyboards that players have.
import { routeOf } from '../../scripts/harness/games.ts';
import { openScreen, SCREENS } from '../../scripts/harness/screens.ts';
import { ray, STEPS } from '../../src/logic/grid.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { start } from '../../src/logic/pond/run.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

test('a double click opens a dialog once, and answers nothing in it', async ({ player }) => {
  await player.open();
  for (const name of ['Settings', 'My games']) {
    await player.button(name).dblclick();
    await expect(player.find('dialog[open]')).toHaveCount(1);
    await expect(player.find('dialog :focus')).toHaveCount(1);
    await player.button('Close').dblclick();
    await expect(player.find('dialog')).toHaveCount(0);
  }
});

test('a dialog whose code is slow to come opens once, however often it is asked for', async ({ player }) => {
  const pressTwice = (name) => player.button(name).evaluate((button) => [button.click(), button.click()]);
  await player.open();
  await pressTwice('My games');
  await pressTwice('Worksheets');
  await expect(player.find('.worksheets')).toBeVisible();
  await expect(player.find('dialog')).toHaveCount(2);
});

test('a double click on Start makes no move on the board that it brings', async ({ player }) => {
  await player.open();
  await player.press('Versus');
  await player.button('Start').dblclick({ delay: 60 });
  await expect(player.cell('c3')).toBeVisible();
  await player.expectMoves([]);
});

test('the second half of a double click paints nothing in the editor', async ({ player, page, site }) => {
  await openScreen(page, site.game, SCREENS['editor-blank']);
  await player.press('Rows');
  await player.frame.getByRole('textbox').last().fill('@o.\n...\n...');
  // All in one task, so that a slow machine cannot stretch the double click.
  await player.button('Redraw').evaluate((button) => {
    const at = { bubbles: true, clientX: 300, clientY: 300, isPrimary: true };
    const [click, press] = [
      new PointerEvent('click', { ...at, detail: 1 }),
      new PointerEvent('pointerdown', at),
    ];
    button.dispatchEvent(click);
    document.querySelector('[data-cell=b3]').dispatchEvent(press);
  });
  await expect(page.locator('dialog')).toHaveCount(0);
  expect((await player.progress()).games[0].preview.rows).toEqual(['@o.', '...', '...']);
});

test('shortcuts work on a Russian keyboard, and never hop on Colemak', async ({ player }) => {
  const type = (code, key) => player.find('body').dispatchEvent('keydown', { code, key });
  const [hop] = routeOf('42', 6);
  await player.open('pond/42/6');
  await type('KeyM', 'ь');
  await expect(player.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await player.hop(hop);
  await type('KeyS', 'r');
  await player.expectMoves(`${hop}R`);
});

test('the editor’s own shortcuts work on Russian, French and Czech keyboards', async ({
  player,
  page,
  site,
}) => {
  const type = (code, key, ctrlKey) => player.find('body').dispatchEvent('keydown', { code, key, ctrlKey });
  await openScreen(page, site.game, SCREENS['editor-blank']);
  await player.cell('c2').click();
  await type('KeyZ', 'я', true);
  await expect(player.cell('c2')).toHaveAccessibleName('c2, water');
  await type('KeyY', 'н');
  await expect(player.cell('c2')).toHaveAccessibleName(/^c2, pad/);
  const cells = await player.find('[role=gridcell]').count();
  await type('Digit1', '+');
  await expect(player.find('[role=gridcell]')).toHaveCount((Math.sqrt(cells) + 1) ** 2);
  await type('Digit6', '-');
  await expect(player.find('[role=gridcell]')).toHaveCount(cells);
  await type('KeyP', 'з');
  await expect(player.find('.play.pond')).toBeVisible();
  await page.evaluate('history.back()');
  await expect(player.find('.editor')).toBeVisible();
});

test('on Basic’s compass, the arrow pressed is the wind chosen', async ({ player }) => {
  await player.open('basic/c3');
  await player.keys('ArrowLeft', 'ArrowRight', 'Enter');
  await player.expectMoves(['c3', 'E']);
});

test('the Enter that confirms an input method’s text does nothing else', async ({ player }) => {
  await player.open();
  await player.press('My games', 'Enter a code');
  const box = player.frame.getByRole('textbox');
  await box.fill('normal');
  // Safari ends the composition before it sends the key.
  await box.dispatchEvent('compositionend');
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(box).toBeVisible();
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 13 });
  await expect(player.cell('c3')).toBeVisible();
});

test('a right click or Escape cancels a drag, and does nothing else', async ({ player, page }) => {
  const [hop] = routeOf('42', 6);
  await player.open('pond/42/6');
  const { x, y } = await player.centreOf(player.find('[role=grid]'));
  const rightClick = async () => {
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
  };
  for (const interrupt of [rightClick, () => player.keys('Escape'), () => undefined]) {
    await player.expectMoves('');
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 70 * STEPS[hop].x, y + 70 * STEPS[hop].y, { steps: 2 });
    await interrupt();
    await page.mouse.up();
  }
  await player.expectMoves(hop);
});

test('Shift with the number pad only looks', async ({ player }) => {
  const [hop] = routeOf('42', 6);
  const { frog } = start('42', 6);
  await player.open('pond/42/6');
  await expect(player.cell(frog)).toBeFocused();
  await player.keys(`Shift+Numpad${{ N: 8, E: 6, S: 2, W: 4 }[hop]}`);
  await expect(player.cell(ray(frog, hop, 6)[0])).toBeFocused();
  await player.expectMoves('');
});

test.describe('with a thumb on the edge of a phone', () => {
  test.use(PHONE);

  test('taps and swipes still count, once each, and the thumb does nothing', async ({ player }) => {
    const thumb = { x: 6, y: 420 };
    const stroke = async (...points) => {
      for (const [index, point] of points.entries())
        await player.touch(index ? 'touchMove' : 'touchStart', thumb, point);
      const touchPoints = [{ ...points.at(-1), id: 1 }];
      await player.protocol.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
    };
    await player.open('normal/');
    const centre = await player.centreOf(player.cell('c3'));
    await player.touch('touchStart', thumb);
    await stroke(centre);
    await player.expectMoves(['c3']);
    await stroke(...[0, 30, 60, 90].map((step) => ({ x: centre.x + step, y: centre.y })));
    await player.expectMoves(['c3', 'E']);
    await stroke(await player.centreOf(player.button('Undo')));
    await player.touch('touchEnd');
    await player.expectMoves(['c3']);
    await expect(player.find('.panning')).toHaveCount(0);
  });
});

test.describe('after a pinch', () => {
  test.use(PHONE);

  test('one finger pans, and makes no move', async ({ player, page }) => {
    await player.open('basic/c3');
    const fingers = (gap) => [-gap, gap].map((x) => ({ x: 195 + x, y: 400 }));
    await player.touch('touchStart', ...fingers(30));
    for (const gap of [45, 60, 75, 90]) await player.touch('touchMove', ...fingers(gap));
    await player.touch('touchEnd');
    await expect(player.find('.panning')).toHaveCount(1);
    const before = await page.evaluate('visualViewport.offsetLeft');
    await player.touch('touchStart', { x: 120, y: 200 });
    for (const x of [90, 60, 30]) await player.touch('touchMove', { x, y: 200 });
    await player.touch('touchEnd');
    await expect.poll(() => page.evaluate('visualViewport.offsetLeft')).toBeGreaterThan(before);
    await player.expectMoves(['c3']);
  });
});

test.describe('on the smallest screen', () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

  test('a tap at the edge or corner of a pad makes no hop, and one near its middle does', async ({
    player,
    page,
  }) => {
    const [{ direction, to }] = reachable(start('42', 12));
    await player.open('pond/42/12');
    const { x, y, width, height } = await player.cell(to).boundingBox();
    await page.touchscreen.tap(x + 3, y + height / 2);
    await expect(player.status).toContainText('nearer the middle');
    await page.touchscreen.tap(x + 1, y + 1);
    await player.expectMoves('');
    await page.touchscreen.tap(x + width / 2 + 5, y + height / 2 - 5);
    await player.expectMoves(direction);
  });
});
