// The flat form of a match: what programs are given, and what older saves hold.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeCode, parseCode, pond } from '../../../src/logic/index.ts';
import { outingOf } from '../../../src/logic/pond/outing.ts';
import { FORMAT } from '../../../src/logic/pond/saved.ts';
import { recover } from '../../../src/logic/progress/older.ts';

const RUN = { kind: 'run', seed: '42', level: 3, moves: '' };

describe('an outing', () => {
  it('is played by act, and replayed to the same state', () => {
    const first = pond.replayOuting(RUN).state;
    const hinted = pond.act(first, 'H');
    expect(hinted.events).toEqual([{ type: 'hinted', hint: pond.findHint(first.pond).hint }]);
    const { state } = pond.act(JSON.parse(JSON.stringify(hinted.state)), first.pond.route[0]);
    expect(state).toMatchObject({ outing: { ...RUN, moves: 'HS' }, hintsLeft: 2 });
    expect(pond.replayOuting(state.outing).state).toEqual(state);
  });

  it.each([
    ['pond/42/3', RUN],
    ['practice/a/2', { kind: 'practice', seed: 'a', level: 2 }],
    ['daily/2026-12-25', { kind: 'daily', seed: '2026-12-25', level: 10 }],
    ['daily/2027-01-04', { kind: 'daily', seed: '2027-01-04', level: 5, hasPieces: true }],
    ['journey/3-4', { kind: 'journey', seed: '3-4', level: 3 }],
    ['endless/a/2', { kind: 'endless', seed: 'a', level: 2 }],
    ['own/Mine/9jgnl5xljk', { kind: 'own', seed: '9jgnl5xljk/Mine', level: 1 }],
  ])('is what the code %s gives and takes', (code, setup) => {
    const { game } = parseCode(code);
    expect(game).toEqual({ kind: 'outing', outing: { ...setup, moves: '' } });
    expect([makeCode(game), pond.replayOuting(game.outing).state.outing]).toEqual([code, game.outing]);
  });

  it.each([
    [{ moves: 'HXN' }, 'move 3: The game is over.'],
    [{ moves: 'H🐸' }, 'move 2: “🐸” is not a move'],
    [{ moves: 'NNNNN' }, 'There is no pad in reach to the north.'],
    [{ moves: undefined }, 'its moves as text'],
    [{ level: 13 }, 'from 1 to 12'],
    [{ seed: 'x'.repeat(65) }, 'at most 64'],
    [{ kind: 'race' }, 'run, practice, daily'],
    [{ kind: 'daily' }, 'a real date'],
    [{ kind: 'daily', seed: '2026-12-21' }, 'is level 5'],
  ])('is refused with %j', (fault, reason) => {
    expect(pond.replayOuting({ ...RUN, ...fault }).reason).toContain(reason);
  });

  it('with no route refuses a hint', () => {
    const { state } = pond.replayOuting(
      outingOf({ way: 'own', rows: ['@..', '...', '..o'], name: '', moves: '' }),
    );
    expect(pond.act(state, 'H').reason).toMatch(/no route/);
  });
});

describe('a save of version 2', () => {
  const save = JSON.parse(
    readFileSync(new URL('../../fixtures/saves/version-2.json', import.meta.url), 'utf8'),
  );
  const pondsIn = ({ games }) => games.filter(({ data }) => data.kind === 'pond');

  it('keeps every pond game, with its pond, its moves and its marks', () => {
    const [before, after] = [pondsIn(save), pondsIn(recover(save).progress)];
    expect(new Set(before.map(({ data }) => data.outing.kind)).size).toBe(6);
    expect(after.map(({ data: { match, ...rest } }) => ({ ...rest, outing: outingOf(match) }))).toEqual(
      before.map(({ data }) => data),
    );
    expect(after.map(({ data }) => FORMAT.replay(data))).toEqual(before.map(({ preview }) => preview));
  });

  it('keeps the plain pond of a daily whose date now has pieces', () => {
    const plain = pond.start('2027-01-04', 5);
    const data = FORMAT.upgrade({
      kind: 'pond',
      outing: { kind: 'daily', seed: '2027-01-04', level: 5, moves: plain.route.join('') },
    });
    expect(FORMAT.replay(data)).toMatchObject({ rows: pond.toRows(plain), isWon: true });
  });
});
