import { expect, test, vi } from 'vitest';
import { Chores, nextTask } from '../../src/platform/chores.ts';

function setUp() {
  const done = [];
  return { chores: new Chores(), done, note: (name) => () => done.push(name) };
}

test('chores wait for a later task, and are done in order', async () => {
  const { chores, done, note } = setUp();
  chores.add(note(1), note(2));
  expect(done).toEqual([]);
  await vi.waitFor(() => expect(done).toEqual([1, 2]));
});

test('a slow chore ends its task', async () => {
  const { chores, done, note } = setUp();
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  chores.add(() => {
    now.mockReturnValue(100);
    queueMicrotask(note('between'));
  }, note('next'));
  await vi.waitFor(() => expect(done).toEqual(['between', 'next']));
});

test('finishing does each once, even if a chore asks for it too', async () => {
  const { chores, done, note } = setUp();
  chores.add(() => {
    chores.finish();
    done.push(1);
  }, note(2));
  chores.finish();
  expect(done).toEqual([1, 2]);
  await nextTask();
  expect(done).toEqual([1, 2]);
});

test('the last chore waits for those that others add, and an aborted one is dropped', () => {
  const { chores, done, note } = setUp();
  const life = new AbortController();
  chores.addLast(note('last'));
  chores.add(() => chores.add(() => chores.add(note('added'))));
  chores.addUntil(life.signal, [() => life.abort(), note('dropped')]);
  chores.finish();
  expect(done).toEqual(['added', 'last']);
});

test('a chore that throws does not strand the rest', async () => {
  const { chores, done, note } = setUp();
  chores.add(() => JSON.parse('{'), note(1));
  expect(() => chores.finish()).toThrow(SyntaxError);
  await vi.waitFor(() => expect(done).toEqual([1]));
});

test('a rest holds the chores back until it ends, or until they are finished', async () => {
  const { chores, done, note } = setUp();
  let end = () => {};
  const rest = () => chores.restUntil(new Promise((resolve) => (end = resolve)));
  const someTasks = () => Promise.all([nextTask(), nextTask(), nextTask()]);
  rest();
  chores.add(note(1));
  await someTasks();
  expect(done).toEqual([]);
  end();
  await someTasks();
  expect(done).toEqual([1]);
  rest();
  chores.add(note(2));
  await someTasks();
  expect(done).toEqual([1]);
  chores.finish();
  expect(done).toEqual([1, 2]);
});
