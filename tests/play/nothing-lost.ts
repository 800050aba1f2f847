// A model of what a player may expect to keep, and random commands to try against it.
import fc from 'fast-check';
import { expect } from 'vitest';
import { restarted, undone } from '../../src/logic/dandelion/match.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { formatOf } from '../../src/logic/games.ts';
import { allCells } from '../../src/logic/grid.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { withRecords } from '../../src/logic/progress/changes.ts';
import { exportProgress, importProgress, readSave } from '../../src/logic/progress/index.ts';
import { NEW_PROGRESS } from '../../src/logic/progress/progress.ts';
import { loansOf } from '../../src/play/pond/editor/borrow.ts';
import { openEditor } from '../../src/play/pond/editor/launch.ts';
import { TOOL_NAMES } from '../../src/play/pond/editor/stroke.ts';
import { openDailyPond } from '../../src/play/pond/launch.ts';
import { SAVE_KEY } from '../../src/play/store.ts';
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
];

function stored(world) {
  const text = world.items.get(SAVE_KEY);
  const { progress, fault } = text ? readSave(text, NEW_PROGRESS) : { progress: NEW_PROGRESS, fault: null };
  expect(fault).toBeNull();
  return progress;
}

const movesOf = ({ data }) => [...(data.match?.moves ?? [])];
const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);
const pick = (items, luck) => items[luck % items.length];

function move(tab, luck) {
  const { session } = tab;
  if (session?.match) return session.move(pick(legalMoves(session.meadow), luck) ?? 'c3');
  if (session?.rows) return session.press(pick(allCells(session.rows.length), luck), pick(TOOL_NAMES, luck));
  return session?.hop(pick(reachable(session.state.pond), luck)?.direction ?? 'N');
}

/** Each may return the moves that the player chose to leave the open game with. */
const ACTIONS = {
  move,
  moves(tab, luck) {
    for (let count = 0; count < 5; count++) {
      // A puzzle's wrong move is acted out, and the game waits until that is closed.
      tab.think().session?.tutor?.close();
      move(tab.wait(), luck + count);
    }
  },
  undo({ session }) {
    if (session?.rows) return session.undo();
    if (!session?.match || !session.canUndo) return session?.refuseUndo?.();
    const moves = session.data.beforeRestart ?? undone(session.match).moves;
    session.undo();
    return moves;
  },
  restart({ session }) {
    const moves = session?.match && session.canRestart && restarted(session.match).moves;
    session?.restart?.();
    return moves;
  },
  hint: ({ session }) => session?.askForHint?.(),
  back: ({ session }) => session?.back(),
  menu: (tab) => void tab.home(),
  play: (tab, luck) => void tab.play(pick(['dandelion', 'pond'], luck)),
  code: (tab, luck) => void tab.enter(pick(CODES, luck)),
  edit: ({ app, session }, luck) =>
    void (session?.data.kind === 'pond' ? pick(loansOf(session), luck).take() : openEditor(app)),
  try: ({ session }) => session?.play?.(),
  daily: (tab) => openDailyPond(tab.app),
  list: (tab, luck) => void (tab.games.length > 0 && tab.app.open(pick(tab.games, luck))),
  next: ({ session }, luck) =>
    void (session?.phase === 'results' && session.choose(pick(session.results.steps, luck))),
  playOn: ({ session }) => session?.lookBack?.playOn?.(),
  wait: (tab, luck) => void tab.wait(luck * 50),
  reload: (tab) => void tab.reload(),
  midnight: ({ world }) => world.midnight(),
  hear: ({ world }) => world.deliver(),
  export(tab, _, model) {
    model.file = exportProgress(tab.app.progress);
  },
  import: (tab, _, model) => tab.app.import(importProgress(model.file).progress),
};

class Act {
  constructor([name, tab, luck]) {
    Object.assign(this, { name, tab, luck });
  }

  check = () => true;
  toString = () => `${this.name}(tab ${this.tab}, ${this.luck})`;

  run(model, world) {
    const tab = world.tabs[this.tab];
    const [before, openId] = [stored(world), tab.session?.game.id];
    const chosen = ACTIONS[this.name](tab, this.luck, model);
    tab.think();
    const after = stored(world);

    // Records only grow.
    expect(withRecords(after, before.records).records).toEqual(after.records);
    expect(after.records.dailyPonds).toMatchObject(before.records.dailyPonds);
    for (const was of before.games) {
      const now = after.games.find(({ id }) => id === was.id);
      // A pond from the editor keeps only its latest try.
      if (!now && this.name === 'try' && was.data.designId === openId) continue;
      if (was.data.drawings) expect(now.data.drawings).toContain(was.data.drawings[was.data.at]);
      expect(now.preview).toEqual(formatOf(now.data).replay(now.data));
      expect(now.data.match?.tally).toEqual(was.data.match?.tally);
      if (was.preview.isOver) expect(now.data).toEqual(was.data);
      if (now.isSeen && !was.isSeen && this.name !== 'import') {
        expect(world.tabs.some(({ session }) => session?.game.id === now.id && session.isAtResults)).toBe(
          true,
        );
      }
      if (!startsWith(movesOf(now), movesOf(was))) {
        expect([was.id, movesOf(now)]).toEqual([openId, chosen]);
        if (this.name === 'restart') expect(now.data.beforeRestart).toEqual(movesOf(was));
      }
      if (was.data.beforeRestart && !now.data.beforeRestart)
        expect(['move', 'moves', 'undo']).toContain(this.name);
      const spent = (now.preview.counts.hints ?? 0) - (was.preview.counts.hints ?? 0);
      const mayCost = ['hint', 'edit'].includes(this.name) && was.id === openId;
      if (this.name !== 'import') expect(spent).toBeLessThanOrEqual(Number(mayCost));
      if (spent && this.name === 'hint')
        expect(tab.session.hints.shown ?? tab.session.hints.ghost.scene).toBeTruthy();
    }
    expect(tab.notices).toEqual([]);
  }
}

export function checkNothingIsLost(seed, numRuns) {
  const names = [...Object.keys(ACTIONS), 'move', 'move', 'moves', 'moves', 'hint', 'code', 'next'];
  const act = fc
    .tuple(fc.constantFrom(...names), fc.constantFrom(0, 0, 0, 1), fc.nat(99))
    .map((parts) => new Act(parts));
  let finished = 0;
  const property = fc.property(
    fc.commands([fc.noBias(act)], { maxCommands: 70, size: 'max' }),
    (commands) => {
      const real = new World();
      for (const _ of [0, 1]) real.open();
      fc.modelRun(() => ({ model: { file: exportProgress(NEW_PROGRESS) }, real }), commands);
      finished += stored(real).games.filter(({ preview }) => preview.isOver).length;
    },
  );
  fc.assert(property, { seed, numRuns });
  expect(finished).toBeGreaterThan(numRuns / 4);
}
