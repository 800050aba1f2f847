// A model of what a player may expect to keep, and random commands in two tabs to try against it.
import fc from 'fast-check';
import { expect } from 'vitest';
import { restarted, undone } from '../../src/logic/dandelion/match.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { formatOf } from '../../src/logic/games.ts';
import { allCells } from '../../src/logic/grid.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { sectionOf } from '../../src/logic/progress/fields.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { isTouched, NEW_PROGRESS, RECORDS } from '../../src/logic/progress/progress.ts';
import { copiesOf } from '../../src/play/editor/copies.ts';
import { openEditor } from '../../src/play/editor/launch.ts';
import { PAINT_NAMES } from '../../src/play/editor/stroke.ts';
import { World } from './world.ts';

const CODES = [
  'normal/c3-N-a1-NE-b1-E-a2-SE',
  'normal/c3-N-a1-NE-b1-E-a2-SE-e2',
  'basic/a1-E-a2-E-a3-E-a4',
  'puzzle/1',
  'puzzle/4',
  'pond/a/1',
  'pond/b/3',
  'daily/2026-12-28',
  'garden/1-3',
];

function stored({ entries }) {
  const games = [...entries].flatMap(([key, entry]) => (key.startsWith('game:') && entry ? entry.game : []));
  return { games, records: sectionOf(RECORDS, (name) => entries.get(`record:${name}`)) };
}

const movesOf = ({ data }) => [...((data.match ?? data).moves ?? [])];
const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);
const pick = (items, luck) => items[luck % items.length];
/** A game that went two ways is kept under two ids, which begin alike. */
const familyOf = ({ id }) => id.split('~')[0];

const MOVES = {
  dandelion: (session, luck) => session.move(pick(legalMoves(session.meadow), luck) ?? 'c3'),
  design: (session, luck) =>
    session.press(pick(allCells(session.rows.length), luck), pick(PAINT_NAMES, luck)),
  garden: (session, luck) => session.plant(pick(allCells(session.garden.design.rows.length), 7 * luck)),
  pond: (session, luck) => session.hop(pick(reachable(session.state.pond), luck)?.direction ?? 'N'),
};

const move = ({ session }, luck) => void (session && MOVES[session.data.kind](session, luck));

/** Each may return the moves that the player chose to leave the open game with. */
const ACTIONS = {
  move,
  moves(tab, luck) {
    for (let count = 0; count < 5; count++) {
      // A puzzle's wrong move is acted out, and the game waits until that is closed.
      tab.think().session?.ghost?.close();
      move(tab.wait(), luck + count);
    }
  },
  undo({ session }) {
    const moves =
      session?.canUndo && session.match && (session.data.beforeRestart ?? undone(session.match).moves);
    const flowers = session?.garden?.moves.slice(0, -2);
    session?.undo?.();
    return moves || flowers;
  },
  restart({ session }) {
    const moves = session?.match && session.canRestart && restarted(session.match).moves;
    session?.restart?.();
    return moves || (session?.garden && []);
  },
  hint: ({ session }) => (session?.askForHint ?? session?.hint)?.call(session),
  back: ({ session }) => session?.back(),
  menu: (tab) => void tab.home(),
  play: (tab, luck) => void tab.play(pick(['Versus', 'Run', 'Journey', 'Gardens'], luck)),
  code: (tab, luck) => void tab.enter(pick(CODES, luck)),
  edit: ({ app, session }, luck) =>
    void (session?.data.kind === 'pond' ? pick(copiesOf(session), luck)?.take?.() : openEditor(app)),
  try: ({ session }) => void session?.play?.(),
  list: (tab, luck) => void (tab.games.length > 0 && tab.app.open(pick(tab.games, luck))),
  next: ({ session }, luck) =>
    void (session?.phase === 'results' && session.choose(pick(session.results.steps, luck))),
  playOn: ({ session }) => void session?.lookBack?.playOn?.(),
  wait: (tab, luck) => void tab.wait(luck * 50),
  // What is marked Not saved does not outlast a reload.
  reload: (tab) => void (tab.app.trouble || tab.world.isBlocked || tab.reload()),
  midnight: ({ world }) => world.midnight(),
  hear: ({ world }) => world.deliver(),
  fill: ({ world }) => void Object.assign(world, { hasRoomFor: () => false }),
  block: ({ world }) => void Object.assign(world, { isBlocked: true }),
  mend: ({ world }) => void Object.assign(world, { hasRoomFor: () => true, isBlocked: false }),
  delete(tab, luck, model) {
    const game = pick(tab.home().games, luck);
    if (!game) return;
    model.given.add(familyOf(game));
    tab.app.delete(game);
    if (!tab.think().app.trouble) model.gone.add(game.id);
  },
  erase(tab, _, model) {
    const everything = tab.world.tabs.flatMap(({ games }) => games).concat(stored(tab.world).games);
    tab.app.erase((isDone) => {
      if (!isDone) return;
      for (const game of everything) model.given.add(familyOf(game)) && model.gone.add(game.id);
      // What a tab plays before it hears of an erasure goes with it, so the model lets it hear.
      model.wasErased = true;
    });
    if (tab.think() && model.wasErased) tab.world.deliver();
  },
  export(tab, _, model) {
    model.file = exportProgress(tab.app.progress);
  },
  import(tab, _, model) {
    const before = structuredClone({ ...tab.think().app.progress });
    const isCurrent = tab.unheard.length === 0 && !tab.app.trouble;
    tab.app.import(importProgress(model.file).progress, (isDone) => {
      if (isDone) model.gone.clear();
      else if (isCurrent) expect(tab.app.progress).toEqual(before);
    });
  },
};

/** Whether the game is still among these, as far on as it was. */
function survives(was, games, model) {
  const copies = games.filter((game) => familyOf(game) === familyOf(was));
  if (model.given.has(familyOf(was)) || !isTouched(was)) return true;
  if (model.rewound.has(familyOf(was))) return copies.length > 0;
  return copies.some((copy) => startsWith(movesOf(copy), movesOf(was)));
}

class Act {
  constructor([name, tab, luck]) {
    Object.assign(this, { name, tab, luck });
  }

  check = () => true;
  toString = () => `${this.name}(tab ${this.tab}, ${this.luck})`;

  run(model, world) {
    const { name } = this;
    const tab = world.tabs[this.tab];
    const [before, open] = [stored(world), tab.session?.game];
    const seen = [...before.games, ...world.tabs.flatMap(({ games }) => games)];
    const isQuiet = world.tabs.every(({ app, unheard }) => !app.trouble && unheard.length === 0);
    model.wasErased = false;
    const chosen = ACTIONS[name](tab, this.luck, model);
    tab.think();
    if (chosen) model.rewound.add(familyOf(open));
    const after = stored(world);

    const anywhere = [...after.games, ...world.tabs.flatMap(({ games }) => games)];
    expect(seen.filter((game) => !survives(game, anywhere, model))).toEqual([]);
    expect(after.games.filter(({ id }) => model.gone.has(id))).toEqual([]);
    expect(tab.notices).toEqual([]);
    if (model.wasErased) return;
    // Records only grow.
    for (const [record, { join }] of Object.entries(RECORDS))
      expect(join(after.records[record], before.records[record])).toEqual(after.records[record]);
    expect(after.records.dailyPonds).toMatchObject(before.records.dailyPonds);
    for (const was of before.games) {
      const now = after.games.find(({ id }) => id === was.id);
      if (now && now !== was) this.checkChange(was, now, { isQuiet, open, chosen, tabs: world.tabs });
    }
  }

  /** While the tabs are in step, each change is the doing of this one command. */
  checkChange(was, now, { isQuiet, open, chosen, tabs }) {
    const { name } = this;
    expect(now.preview).toEqual(formatOf(now.data.kind).replay(now.data));
    expect(now.data.match?.tally).toEqual(was.data.match?.tally);
    if (was.preview.isOver) expect(movesOf(now)).toEqual(movesOf(was));
    if (!isQuiet || name === 'import') return;
    if (was.data.drawings) expect(now.data.drawings).toContain(was.data.drawings[was.data.at]);
    if (now.isSeen && !was.isSeen)
      expect(tabs.some(({ session }) => session?.game.id === now.id && session.isAtResults)).toBe(true);
    if (!startsWith(movesOf(now), movesOf(was))) expect([was.id, movesOf(now)]).toEqual([open.id, chosen]);
    if (was.data.beforeRestart && !now.data.beforeRestart) expect(['move', 'moves', 'undo']).toContain(name);
    const spent = (now.preview.counts.hints ?? 0) - (was.preview.counts.hints ?? 0);
    expect(spent).toBeLessThanOrEqual(Number(['hint', 'edit'].includes(name) && was.id === open?.id));
  }
}

export function checkNothingIsLost(seed, numRuns) {
  const often = ['move', 'move', 'moves', 'moves', 'hint', 'code', 'next', 'list', 'hear', 'mend', 'mend'];
  const act = fc
    .tuple(fc.constantFrom(...Object.keys(ACTIONS), ...often, ...often), fc.constantFrom(0, 0, 1), fc.nat(99))
    .map((parts) => new Act(parts));
  let finished = 0;
  const property = fc.property(
    fc.commands([fc.noBias(act)], { maxCommands: 70, size: 'max' }),
    (commands) => {
      const real = new World();
      const model = {
        file: exportProgress(NEW_PROGRESS),
        given: new Set(),
        gone: new Set(),
        rewound: new Set(),
      };
      for (const _ of [0, 1]) real.open();
      fc.modelRun(() => ({ model, real }), commands);

      // Once storage works again, it holds all that either tab showed, and both show just that.
      const seen = real.tabs.flatMap(({ games }) => games);
      ACTIONS.mend(real.tabs[0]);
      for (const tab of real.tabs) tab.home().wait();
      real.deliver();
      const fresh = real.open();
      expect(seen.filter((game) => !survives(game, fresh.games, model))).toEqual([]);
      const inOrder = ({ games }) => games.toSorted((a, b) => a.id.localeCompare(b.id));
      for (const tab of real.tabs)
        expect([tab.app.trouble, inOrder(tab), tab.records]).toEqual([null, inOrder(fresh), fresh.records]);
      finished += fresh.games.filter(({ preview }) => preview.isOver).length;
    },
  );
  fc.assert(property, { seed, numRuns });
  expect(finished).toBeGreaterThan(numRuns / 4);
}
