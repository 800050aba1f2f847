import { expect, test } from 'vitest';
import { Timeline } from '../../src/scenes/shared/timeline.ts';

function logged(log, name, clip) {
  return { ...clip, step: (progress) => log.push(`${name} ${progress}`), end: () => log.push(`${name} end`) };
}

test('a clip waits out its delay, and ends on exactly 1', () => {
  const [timeline, log] = [new Timeline(), []];
  timeline.play(logged(log, 'a', { delay: 50, duration: 100 }));
  for (const delta of [25, 50, 500, 500]) timeline.advance(delta);
  expect(log).toEqual(['a 0.25', 'a 1', 'a end']);
});

test('finishing ends clips in the order they would have ended', () => {
  const [timeline, log] = [new Timeline(), []];
  timeline.play(logged(log, 'late', { delay: 200, duration: 10 }));
  timeline.play(logged(log, 'soon', { duration: 100 }));
  timeline.finish();
  expect(log).toEqual(['soon 1', 'soon end', 'late 1', 'late end']);
});

test('one owner’s clips can be finished alone', () => {
  const [timeline, log, owner] = [new Timeline(), [], {}];
  timeline.play(logged(log, 'own', { owner, duration: 100 }));
  timeline.play(logged(log, 'other', { duration: 100 }));
  timeline.finish(owner);
  expect(log).toEqual(['own 1', 'own end']);
});

test('a clip dropped by another’s ending does not run in that frame', () => {
  const [timeline, log] = [new Timeline(), []];
  timeline.after(10, () => timeline.clear());
  timeline.play(logged(log, 'dropped', { duration: 100 }));
  timeline.advance(50);
  expect(log).toEqual([]);
});
