import { start } from '../../src/logic/pond/rules.ts';
import { App } from '../../src/play/app.ts';
import { openCode } from '../../src/play/codes.ts';
import { jobs } from '../../src/play/jobs.ts';
import { cardOf } from '../../src/play/menu.ts';
import { SAVE_KEY } from '../../src/play/store.ts';

const DAY_MS = 86_400_000;

/** One browser: its storage and its calendar, shared by any number of tabs. */
export class World {
  items = new Map();
  today = '2026-12-25';
  isBlocked = false;
  hasRoomFor = (_key) => true;
  tabs = [];
  seeds = 0;

  constructor(save?) {
    if (save) this.items.set(SAVE_KEY, save);
  }

  open() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }

  /** Storage events wait for this, as a browser's may. */
  deliver(key = SAVE_KEY) {
    for (const tab of this.tabs) tab.hear(key);
    for (const tab of this.tabs) tab.think();
  }

  midnight() {
    this.today = new Date(Date.parse(this.today) + DAY_MS).toISOString().slice(0, 10);
    for (const tab of this.tabs) tab.wait(5000);
  }
}

function keyStore(world, items) {
  const guarded =
    (work) =>
    (...args) => {
      if (world.isBlocked) throw new DOMException('Denied', 'SecurityError');
      return work(...args);
    };
  return {
    getItem: guarded((key) => items.get(key) ?? null),
    removeItem: guarded((key) => items.delete(key)),
    setItem: guarded((key, text) => {
      if (!world.hasRoomFor(key)) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    }),
  };
}

/** A tab with the game in it. Time passes only in `wait`, and the worker answers only in `think`. */
class Tab {
  now = 0;
  notices = [];
  /** The name of every job that the worker has answered. */
  jobsDone = [];
  own = new Map();

  constructor(world) {
    this.world = world;
    this.reload();
  }

  reload() {
    const { world } = this;
    this.timers = new Set();
    this.queue = new Set();
    const enqueue = (list, entry) => {
      list.add(entry);
      return () => list.delete(entry);
    };
    this.app = new App({
      clock: {
        today: () => world.today,
        now: () => this.now,
        after: (delay, work) => enqueue(this.timers, { due: this.now + Math.max(0, delay), work }),
      },
      worker: { run: (name, args, onAnswer) => enqueue(this.queue, { name, args, onAnswer }) },
      storage: keyStore(world, world.items),
      tabStorage: keyStore(world, this.own),
      onStorageChange: (listener) => {
        this.hear = listener;
      },
      freshSeed: () => `seed${++world.seeds}`,
      notify: (text) => this.notices.push(text),
    });
    this.app.restore();
    return this.think();
  }

  get session() {
    return this.app.session;
  }

  get games() {
    return this.app.progress.games;
  }

  get records() {
    return this.app.progress.records;
  }

  think() {
    for (const job of this.queue) {
      this.queue.delete(job);
      this.jobsDone.push(job.name);
      job.onAnswer(structuredClone(jobs[job.name](...structuredClone(job.args))));
    }
    return this;
  }

  /** By default, long enough for any reply, ending or pause. */
  wait(ms = 9000) {
    const end = this.now + ms;
    for (this.think(); ; this.think()) {
      const [timer] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!timer) break;
      this.timers.delete(timer);
      this.now = timer.due;
      timer.work();
    }
    this.now = end;
    return this;
  }

  /** Does something with the app or the session, and lets the worker answer. */
  do(work) {
    work(this.session, this.app);
    return this.think();
  }

  enter(code) {
    const fault = openCode(this.app, code);
    if (fault) throw new Error(fault);
    return this.think();
  }

  home() {
    return this.do((_, app) => app.goTo('menu'));
  }

  card(kind) {
    return cardOf(this.app, kind);
  }

  /** Play or Continue on the menu. */
  play(kind) {
    return this.home().do(() => this.card(kind).run());
  }

  /** Dandelion moves, parted by spaces. */
  move(moves) {
    for (const move of moves.split(' ')) this.session.move(move);
    return this;
  }

  hop(hops) {
    for (const direction of hops) this.session.hop(direction);
    return this.think();
  }

  /** Takes a seeded pond's route from its start, and waits for whatever follows. */
  clear(ponds = 1) {
    for (let count = 0; count < ponds; count++) {
      const { seed, level } = this.session.state.pond;
      this.hop(start(seed, level).route).wait();
    }
    return this;
  }

  /** A button on the results. */
  choose(label) {
    return this.do((session) => session.choose(session.verdict.steps.find((step) => step.label === label)));
  }
}
