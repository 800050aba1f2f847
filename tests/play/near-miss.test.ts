import { expect, test } from 'vitest';
import { reachable } from '../../src/logic/pond/position.ts';
import { World } from './world.ts';

test('a near miss makes no hop, and says how to make one', () => {
  const tab = new World().open().enter('pond/42/1');
  const [{ direction, to }] = reachable(tab.session.state.pond);
  tab.do((session) => session.press(to, true));
  expect(tab.session.state.match.moves).toBe('');
  expect(tab.session.note.text).toContain('nearer the middle');
  expect(tab.do((session) => session.press(to)).session.state.match.moves).toBe(direction);
});
