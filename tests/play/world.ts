import { loadJobs } from '../../src/logic/games.ts';
import { start } from '../../src/logic/pond/run.ts';
import { say } from '../../src/logic/say.ts';
import { Arcade } from '../../src/play/arcade.ts';
import { DANDELION } from '../../src/play/dandelion/descriptor.ts';
import { EDITOR } from '../../src/play/editor/descriptor.ts';
import { GARDEN } from '../../src/play/garden/descriptor.ts';
import { POND } from '../../src/play/pond/descriptor.ts';

const DAY_MS = 86_400_000;
const jobs = await loadJobs();

/** One browser: its storage and its calendar, shared by any number of tabs. */
export class World {
  /** The database. */
  entries = new Map();
  oldItems = new Map();
  games = [POND, GARDEN, DANDELION, EDITOR];
  today = '2026-12-25';
  hour = 12;
  /** Nothing can be read or written. */
  isBlocked = false;
  /** Whether these entries can be written. */
  hasRoomFor = (_writes) => true;
  /** Transactions wait until this is false again. */
  isSlow = false;
  isPersistent = false;
  tabs = [];
  seeds = 0;

  /** `oldSave` is the text of a version 1 or 2 save. */
  constructor(oldSave?) {
    if (oldSave) this.oldItems.set('progress', oldSave);
  }

  open() {
    this.store();
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }

  /** Lets every tab's transactions run. */
  store() {
    for (const tab of this.tabs) tab.store();
    return this;
  }

  /** Tabs hear of each other's writes only now, as a browser's may. */
  deliver() {
    for (this.store(); this.tabs.some(({ unheard }) => unheard.length > 0); this.store())
      for (const tab of this.tabs) for (const keys of tab.unheard.splice(0)) tab.hear(keys);
    for (const tab of this.tabs) tab.think();
  }

  /** It is then just after midnight. */
  midnight() {
    this.today = new Date(Date.parse(this.today) + DAY_MS).toISOString().slice(0, 10);
    this.hour = 0;
    for (const tab of this.tabs) tab.wait(5000);
  }
}

function keyStore(world, items) {
  return {
    read: (key) => (world.isBlocked ? null : (items.get(key) ?? null)),
    write: (key, text) => world.isBlocked || (text === null ? items.delete(key) : items.set(key, text)),
  };
}

/** A tab with the game in it. Time passes only in `wait`, and the worker and the database answer only in `think`. */
class Tab {
  now = 0;
  device = 'mouse';
  notices = [];
  /** The name of every job that the worker has answered. */
  jobsDone = [];
  /** How many entries it has read and written. */
  traffic = 0;
  own = new Map();

  constructor(world) {
    this.world = world;
    this.reload();
  }

  /** Whatever transaction had not run yet is lost, as in a browser. */
  reload() {
    const { world } = this;
    [this.timers, this.queue, this.hidden] = [new Set(), new Set(), new Set()];
    [this.transactions, this.unheard] = [[], []];
    const enqueue = (list, entry) => {
      list.add(entry);
      return () => list.delete(entry);
    };
    const environment = {
      clock: {
        today: () => world.today,
        hour: () => world.hour,
        now: () => this.now,
        after: (delay, work) => enqueue(this.timers, { due: this.now + Math.max(0, delay), work }),
      },
      worker: { run: (name, args, onAnswer) => enqueue(this.queue, { name, args, onAnswer }) },
      database: {
        transact: (...transaction) => this.transactions.push(transaction),
        onWrite: (listener) => {
          this.hear = listener;
        },
        persist: () => {
          world.isPersistent = true;
        },
      },
      siteStorage: keyStore(world, world.oldItems),
      tabStorage: keyStore(world, this.own),
      onHidden: (listener) => enqueue(this.hidden, listener),
      device: () => this.device,
      freshSeed: () => `seed${++world.seeds}`,
      notify: (text) => this.notices.push(text),
    };
    this.app = new Arcade(environment, world.games, () => this.app.restore());
    this.transact(...this.transactions.shift());
    return this.think();
  }

  transact(keys, change, onEnd) {
    const { entries, isBlocked, hasRoomFor, tabs } = this.world;
    if (isBlocked) return onEnd(false);
    const found = structuredClone(
      new Map((keys ?? [...entries.keys()]).map((key) => [key, entries.get(key)])),
    );
    const writes = structuredClone(change(found));
    this.traffic += found.size + writes.size;
    if (writes.size > 0 && !hasRoomFor(writes)) return onEnd(false);
    for (const [key, value] of writes) value === undefined ? entries.delete(key) : entries.set(key, value);
    for (const tab of tabs) if (tab !== this && writes.size > 0) tab.unheard.push(keys && [...writes.keys()]);
    onEnd(true);
  }

  store() {
    while (!this.world.isSlow && this.transactions.length > 0) this.transact(...this.transactions.shift());
    return this;
  }

  /** Puts the page out of sight. */
  hide() {
    for (const listener of [...this.hidden]) listener();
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
    return this.store();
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
    const fault = this.app.openCode(code);
    if (fault) throw new Error(fault);
    return this.think();
  }

  home() {
    return this.do((_, app) => app.goTo('menu'));
  }

  /** One of the menu's doors, by its name. */
  door(name) {
    return this.app.games
      .flatMap((game) => game.doors?.(this.app) ?? [])
      .find((door) => say(door.name) === name);
  }

  /** Goes to the menu, and through a door. */
  play(name) {
    return this.home().do(() => this.door(name).open());
  }

  /** Dandelion moves, parted by spaces. */
  move(moves) {
    for (const move of moves.split(' ')) this.session.move(move);
    return this.store();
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
    return this.do((session) => session.choose(session.results.steps.find((step) => step.label === label)));
  }
}
