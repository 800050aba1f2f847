import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { speak, spoken } from '../../src/logic/say.ts';
import { SearchWorker } from '../../src/platform/search-worker.ts';

vi.mock('../../src/logic/games.ts', () => ({
  READY_JOBS: { ready() {} },
  jobsWith: async () => ({ job: () => 'page' }),
}));

let temperaments: string[];
let workers: FakeWorker[];

/** Behaves as the next of `temperaments` says. */
class FakeWorker extends EventTarget {
  isEnded = false;
  language = null;
  private readonly inside = Object.assign(new EventTarget(), {
    postMessage: (data) => this.carry(this, data),
  });
  private readonly temperament = temperaments.shift() ?? 'sound';

  constructor() {
    super();
    if (this.temperament === 'forbidden') throw new DOMException('No.', 'SecurityError');
    if (this.temperament === 'broken') setTimeout(() => this.dispatchEvent(new Event('error')));
    const number = workers.push(this);
    const thinking = { dies: 2 ** 30, slow: 12_000 }[this.temperament] ?? 10;
    const run = () => new Promise((resolve) => setTimeout(resolve, thinking, `worker ${number}`));
    const hear = (language) => Object.assign(this, { language });
    if (['mute', 'broken'].includes(this.temperament)) return;
    expose({ run, speak: hear, ping() {} }, this.inside);
  }

  postMessage(data) {
    this.carry(this.inside, data);
  }

  terminate() {
    this.isEnded = true;
  }

  private carry(to, data) {
    queueMicrotask(() => this.isEnded || to.dispatchEvent(new MessageEvent('message', { data })));
  }
}

beforeEach(() => {
  [temperaments, workers] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Who answered each job. */
function asker() {
  const runner = new SearchWorker();
  const answers = [];
  let asked = 0;
  const ask = (about = ++asked, name = 'job') => runner.run(name, [about], (answer) => answers.push(answer));
  return { ask, answers };
}

async function wait(ms) {
  await vi.advanceTimersByTimeAsync(ms);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(100);
}

test.each([
  ['a sound worker', [], ['worker 1', 'worker 1']],
  ['a worker that dies in the middle of a job', ['dies'], ['worker 2', 'worker 2']],
  ['a worker that never stirs', ['mute'], ['worker 2', 'worker 2']],
  ['two that never stir', ['mute', 'mute'], ['page', 'worker 3']],
  ['a slow device', ['slow', 'slow', 'sound'], ['worker 2', 'worker 3']],
  ['a worker that fails to load', ['broken'], ['page', 'page']],
  ['a browser that forbids workers', ['forbidden'], ['page', 'page']],
])('with %s, each job is answered once and in order', async (_, given, expected) => {
  temperaments = given;
  const { ask, answers } = asker();
  ask();
  ask();
  for (const _ of [1, 2, 3]) await wait(30_000);
  expect(answers).toEqual(expected);
  expect(workers.filter(({ isEnded }) => !isEnded).length).toBeLessThan(2);
});

test('a job that is asked for twice is done once, and answers all who still wait', async () => {
  temperaments = ['mute', 'mute'];
  const { ask, answers } = asker();
  const cancels = ['pond', 'pond', 'pond', 'garden'].map((about) => ask(about));
  cancels[1]();
  for (const _ of [1, 2]) await wait(30_000);
  expect(answers).toEqual(['page', 'page', 'worker 3']);
});

test('a worker that began with the ready jobs alone gives way, once, to a whole one', async () => {
  const { ask, answers } = asker();
  for (const [index, name] of ['ready', 'ready', 'job', 'ready', 'job'].entries()) ask(index, name);
  await wait(1000);
  expect(answers).toEqual(['worker 1', 'worker 1', 'worker 2', 'worker 2', 'worker 2']);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

test('a worker that died between jobs is replaced within seconds', async () => {
  const { ask, answers } = asker();
  ask();
  await wait(60_000);
  workers[0].terminate();
  ask();
  await wait(4000);
  expect(answers).toEqual(['worker 1', 'worker 2']);
});

test('the worker is told the player’s language, and told again when it changes', async () => {
  const english = spoken();
  const { ask } = asker();
  const heard = [];
  for (const language of [{ tag: 'de', sentences: {} }, english]) {
    speak(language);
    ask();
    await wait(100);
    heard.push(workers[0].language.tag);
  }
  expect(heard).toEqual(['de', english.tag]);
});

test('a cancelled job never answers, and is not asked again', async () => {
  temperaments = ['dies'];
  const { ask, answers } = asker();
  const cancel = ask();
  await wait(1000);
  cancel();
  await wait(60_000);
  expect([answers, workers.map(({ isEnded }) => isEnded)]).toEqual([[], [true]]);
});
