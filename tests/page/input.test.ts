import { expect, test } from 'vitest';
import { CARDINALS, DIRECTIONS, nearestDirection } from '../../src/logic/grid.ts';
import { commandsOf } from '../../src/platform/keys.ts';
import { turned } from '../../src/ui/dandelion/compass.tsx';

const shortcut = (...keys) => ({ type: 'shortcut', keys });
const arrow = (direction, more = {}) => ({
  type: 'arrow',
  direction,
  isHeld: false,
  isShifted: false,
  ...more,
});

test.each([
  [{ code: 'KeyW', key: 'z' }, [shortcut('Z'), arrow('N')]],
  [{ code: 'KeyA', key: 'ф' }, [shortcut('A'), arrow('W')]],
  [
    { code: 'ArrowDown', key: 'ArrowDown', repeat: true },
    [shortcut('ArrowDown'), arrow('S', { isHeld: true })],
  ],
  [{ code: 'NumpadEnter', key: 'Enter' }, [{ type: 'confirm' }]],
  [{ code: 'Numpad7', key: 'Home' }, [{ type: 'numpad', direction: 'NW' }]],
  // Shift with the number pad only looks. Under Num Lock, Windows hides the Shift.
  [{ code: 'Numpad8', key: '8', shiftKey: true }, [arrow('N', { isShifted: true })]],
  [{ code: 'Numpad8', key: 'ArrowUp', isNumLocked: true }, [arrow('N', { isShifted: true })]],
  [{ code: 'Numpad9', key: '9', shiftKey: true }, []],
  [{ code: 'KeyJ', key: 'H' }, [shortcut('H')]],
  // Russian, Greek, Thai and a Korean input method have no Latin letters, so they go by position.
  [{ code: 'KeyH', key: 'р' }, [shortcut('H')]],
  [{ code: 'KeyU', key: 'Г' }, [shortcut('U')]],
  [{ code: 'KeyR', key: 'ρ' }, [shortcut('R')]],
  [{ code: 'KeyH', key: '\u0e49' }, [shortcut('H')]],
  [{ code: 'KeyM', key: 'Process' }, [shortcut('M')]],
  // Colemak and Workman have a shortcut where QWERTY has one of WASD.
  [{ code: 'KeyS', key: 'r' }, [shortcut('R'), arrow('S')]],
  [{ code: 'KeyD', key: 'h' }, [shortcut('H'), arrow('E')]],
  // French, Czech and Swiss keyboards have a sign on a digit's key.
  [{ code: 'Digit6', key: '-' }, [shortcut('-', '6')]],
  [{ code: 'Digit1', key: '+' }, [shortcut('+', '1')]],
  [{ code: 'Digit1', key: '+', shiftKey: true }, [shortcut('+', '1')]],
  [{ code: 'Digit1', key: '&' }, [shortcut('&', '1')]],
  [{ code: 'KeyZ', key: 'Z', metaKey: true, shiftKey: true }, [shortcut('Control+Shift+Z')]],
  [{ code: 'ArrowLeft', key: 'ArrowLeft', altKey: true }, []],
  [{ code: '' }, []],
])('%j may mean %j', (event, commands) => {
  const getModifierState = () => Boolean(event.isNumLocked);
  expect(commandsOf({ repeat: false, shiftKey: false, getModifierState, ...event })).toEqual(commands);
});

test('a swipe counts as the nearest direction on offer', () => {
  expect(nearestDirection({ x: 50, y: -40 }, DIRECTIONS)).toBe('NE');
  expect(nearestDirection({ x: 50, y: -15 }, DIRECTIONS)).toBe('E');
  expect(nearestDirection({ x: 50, y: -40 }, CARDINALS)).toBe('E');
});

test('the first arrow points the compass, and later ones turn it past spent winds', () => {
  const left = ['N', 'SE', 'W'];
  expect(turned(undefined, 'E', left)).toBe('SE');
  expect(left.map((from) => turned(from, 'E', left))).toEqual(['SE', 'W', 'N']);
  expect(left.map((from) => turned(from, 'W', left))).toEqual(['W', 'N', 'SE']);
  expect(turned('W', 'N', left)).toBe('N');
});

test('on a compass of four winds, the arrow pressed is the wind chosen', () => {
  for (const from of [undefined, ...CARDINALS]) {
    expect(CARDINALS.map((arrow) => turned(from, arrow, CARDINALS))).toEqual(CARDINALS);
  }
});
