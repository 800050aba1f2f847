import { routeOf } from '../../scripts/harness/games.ts';
import { STEPS } from '../../src/logic/grid.ts';
import { expect, test } from './support/fixtures.ts';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, Start: 9, N: 12, S: 13, W: 14, E: 15 };

/** Runs in the page. Each state of the pad is read exactly once, so that no press repeats on a slow machine. */
function fakePad() {
  const states = [];
  const pad = { index: 0, mapping: 'standard' };
  window.polls = 0;
  navigator.getGamepads = () => {
    const { button, axes = [0, 0], done } = states.shift() ?? {};
    window.polls++;
    done?.();
    return [{ ...pad, axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === button })) }];
  };
  window.plug = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));
  window.work = (inputs) =>
    new Promise((done) => states.push(...inputs.flatMap((each) => [each, {}]), { done }));
}

const work = (page, inputs) => page.evaluate((inputs) => window.work(inputs), inputs);
const press = (page, ...names) =>
  work(
    page,
    names.map((name) => ({ button: BUTTONS[name] })),
  );
const push = (page, way) => work(page, [{ axes: [STEPS[way].x * 0.8, STEPS[way].y * 0.8] }]);

async function openWithPad(player, code) {
  await player.page.addInitScript(fakePad);
  await player.open(code);
  await expect(player.find('.painted .screen :focus')).toHaveCount(1);
  await player.page.evaluate("plug('gamepadconnected')");
}

/** Goes round the controls with a shoulder. */
async function reach(page, control) {
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await press(page, 'RB');
  }
  await expect(control).toBeFocused();
}

test('a pad plays a pond, and leaves the board for its buttons without a hop', async ({ player, page }) => {
  const [first, second] = routeOf('42', 6);
  await openWithPad(player, 'pond/42/6');
  await press(page, first);
  await push(page, second);
  await player.expectMoves(first + second);
  await expect(player.button('Hint')).toHaveAttribute('data-pad', 'PadX');
  await press(page, 'Start', 'E', 'N', 'W');
  await expect(player.find('.button:focus')).toHaveCSS('outline-style', 'solid');
  await press(page, 'B');
  await expect(player.find('[role=gridcell]:focus')).toHaveCount(1);
  await press(page, 'Y');
  await player.expectMoves(`${first}${second}R`);
  await press(page, 'X');
  await expect(player.find('.note')).toHaveAttribute('data-tone', 'hint');
});

test('a pad plants, and its stick picks any of eight winds', async ({ player, page }) => {
  await openWithPad(player, 'normal/c3');
  await push(page, 'SW');
  await expect(player.wind('SW')).toBeFocused();
  await press(page, 'A', 'N', 'A');
  await player.expectMoves(['c3', 'SW', 'c2']);
  await press(page, 'Y');
  await player.expectMoves(['c3', 'SW']);
});

test('a pad works the menu, a dialog’s controls and a map', async ({ player, page }) => {
  await openWithPad(player);
  await reach(page, player.button('Settings'));
  await press(page, 'A');
  const slider = page.getByRole('slider').first();
  await reach(page, slider);
  const volume = Number(await slider.inputValue());
  await press(page, 'W');
  await expect(slider).toHaveValue(String(volume - 10));
  await reach(page, page.getByRole('radio', { name: 'System' }));
  await press(page, 'E', 'A');
  await expect(page.getByRole('radio', { name: 'Full' })).toBeChecked();
  await press(page, 'B');
  await expect(player.button('Settings')).toBeFocused();

  await player.open('journey/1-1');
  await expect(player.find('[role=gridcell]:focus')).toHaveCount(1);
  await press(page, 'B');
  await expect(player.find('.stop:focus')).toHaveAccessibleName(/^1,/);
  await press(page, 'E');
  await expect(player.find('.stop:focus')).not.toHaveAccessibleName(/^1,/);
  await press(page, 'A');
  await expect(player.find('.play')).toBeVisible();
});

test('a pad wakes an idle game, and is polled only while it is connected', async ({ player, page }) => {
  const pollsIn = async (time) => {
    await page.evaluate('polls = 0');
    await page.clock.runFor(time);
    return page.evaluate('polls');
  };
  await page.clock.install();
  await page.addInitScript(fakePad);
  await player.open('pond/42/6');
  await player.expectBoardInStep();
  await page.clock.fastForward(10_000);
  expect(await pollsIn(500)).toBe(0);
  await page.evaluate("plug('gamepadconnected')");
  await press(page, routeOf('42', 6)[0]);
  await player.expectMoves(routeOf('42', 6)[0]);
  await player.expectBoardInStep();
  await page.evaluate("plug('gamepaddisconnected')");
  expect(await pollsIn(500)).toBe(0);
});
