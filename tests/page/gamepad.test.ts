import { expect, test } from 'vitest';
import { PadReader } from '../../src/platform/gamepad.ts';

/** What a pad says over some readings, each `[time, buttons held, stick]`. */
function commandsFrom(...readings) {
  const said = [];
  const reader = new PadReader(({ type, direction, isHeld }) => {
    said.push([isHeld ? 'held' : type, direction].filter(Boolean).join(' '));
    return type !== 'shortcut';
  });
  for (const [time, held, axes = [0, 0]] of readings) {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held.includes(index) }));
    reader.read({ buttons, axes }, time);
  }
  return said;
}

test('a button counts once, however long it is held', () =>
  expect(commandsFrom([0, [0]], [900, [0]], [920, []], [940, [0]])).toEqual(['confirm', 'confirm']));

test('Start goes to the controls where there is nothing to pause', () =>
  expect(commandsFrom([0, [9]])).toEqual(['shortcut', 'controls']));

test('the D-pad repeats after a pause, and says that it is held', () =>
  expect(commandsFrom([0, [12]], [390, [12]], [400, [12]], [450, [12]], [530, [12]], [999, []])).toEqual([
    'arrow N',
    'held N',
    'held N',
  ]));

test('a thumb that rolls over the D-pad makes one move', () =>
  expect(commandsFrom([0, [12]], [20, [12, 15]], [40, [15]], [60, []])).toEqual(['arrow N']));

test('a stick makes one move a push, however it trembles or rolls, and aims all the while', () =>
  expect(
    commandsFrom(
      [0, [], [0.3, 0.1]],
      [20, [], [0.7, 0]],
      [40, [], [0.5, 0]],
      [60, [], [0.7, 0]],
      [80, [], [0.7, -0.7]],
      [100, [], [0, -0.45]],
      [120, [], [0, 0]],
    ),
  ).toEqual(['arrow E', 'aim E', 'aim NE']));
