import { expect, test } from 'vitest';
import { World } from './world.ts';

const reviewing = () =>
  new World()
    .open()
    .enter('normal/c3-N-a1-NE-b1-E-a2-SE-e2-S')
    .wait()
    .do((session) => session.review());

test.each([0, 3, 10])('a reload returns to a review at move %i', (index) => {
  const tab = reviewing().do(({ lookBack }) => lookBack.stepBy(index - lookBack.index));
  const { session } = tab.reload().reload();
  expect([session.phase, session.lookBack.index]).toEqual(['looking-back', index]);
});

test('a review that has been left stays left', () => {
  expect(
    reviewing()
      .do((session) => session.back())
      .reload().session.phase,
  ).toBe('results');
  const tab = reviewing().home();
  expect(tab.do((_, app) => app.open(tab.games[0])).reload().session.phase).toBe('results');
});

test('a code in the address takes the place of a review', () => {
  const tab = reviewing().enter('normal/c3-N-a1-NE-b1-E-a2-SE-e2-S').wait();
  expect(tab.reload().session.phase).toBe('results');
});
