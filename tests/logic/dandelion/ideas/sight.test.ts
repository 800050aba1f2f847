import { expect, test } from 'vitest';
import { gustOf } from '../../../../src/logic/dandelion/gust.ts';
import { reachOf, sightOf, sureCells, sureInTime } from '../../../../src/logic/dandelion/index.ts';
import { cellsWith, start, windsLeft } from '../../../../src/logic/dandelion/meadow.ts';
import { after, legalMoves } from '../../../../src/logic/dandelion/rules.ts';
import { EVERY_SETUP, position, randomGame, words } from '../helpers.ts';

const SMALLER = EVERY_SETUP.filter(({ size }) => size <= 7);
const bare = (meadow) => cellsWith(meadow, '.');
const blown = (meadow, wind) => ({
  ...meadow,
  ground: gustOf(meadow, wind).ground,
  moves: [...meadow.moves, wind],
});

test.each(SMALLER)('the sight of $mode $size, $goal agrees with its gusts', (setup) => {
  const game = randomGame(setup, 1);
  for (const [ply, meadow] of game.slice(0, -1).entries()) {
    const left = windsLeft(meadow).map((wind) => ({ wind, cells: bare(blown(meadow, wind)) }));
    const seeders = (cell) => left.filter(({ cells }) => !cells.includes(cell)).map(({ wind }) => wind);
    const { outOfReach, alone, sheltered, sure } = sightOf(meadow);
    expect(outOfReach).toEqual(bare(meadow).filter((cell) => seeders(cell).length === 0));
    expect(alone).toEqual(
      left.map(({ wind }) => ({ wind, cells: bare(meadow).filter((cell) => `${seeders(cell)}` === wind) })),
    );
    expect(sureInTime(meadow)).toEqual(setup.mode === 'expert' ? expect.arrayContaining(sure) : sure);
    const { ground } = game.at(-1);
    const seededLater = cellsWith({ ...meadow, ground }, 's');
    expect(sheltered.filter((cell) => seededLater.includes(cell))).toEqual([]);
    if (meadow.turn === 'dandelion' && !game[ply + 1].winner) {
      expect(sightOf(meadow, game[ply + 1].moves[ply])).toEqual(sightOf(game[ply + 1]));
    }
  }
});

test('a flower reaches over seeds, up to a rock, in the winds left', () => {
  const meadow = position({ mode: 'expert', obstacles: ['e1'] }, 'c2 N');
  const reach = reachOf(meadow, 'a1');
  expect(reach.map(({ wind }) => wind)).toEqual(words('NE E SE S SW W NW'));
  expect(reach[1]).toEqual({ wind: 'E', path: words('b1 c1 d1'), seeds: words('b1 d1') });
  expect(reachOf(meadow, 'e1').flatMap(({ path }) => path)).toEqual([]);
  expect(sightOf(meadow, 'e1')).toEqual(sightOf(meadow));
});

test('a corner is sheltered once its three winds have blown', () => {
  expect(sightOf(position({ mode: 'classic' }, 'e5 N d5 W c5')).sheltered).toEqual([]);
  expect(sightOf(position({ mode: 'classic' }, 'e4 N d5 W c5 NW')).sheltered).toEqual(['a1']);
});

test('a cell off the board, or what is no meadow, is refused', () => {
  expect(() => reachOf(start({ mode: 'normal' }), 'f1')).toThrow(/from a1 to e5, not “f1”/);
  expect(() => sightOf(start({ mode: 'normal' }), 'NE')).toThrow(RangeError);
  expect(() => sightOf(null)).toThrow(RangeError);
});

test('last cell does not count on the eighth gust', () => {
  const meadow = position({ mode: 'normal' }, 'c3 W b2 SW a4 E c1 S e1 NW');
  expect(sureCells(meadow)).toHaveLength(4);
  expect(sureInTime(meadow)).toEqual([]);
});

test.each(SMALLER.filter(({ goal }) => goal === 'last-cell'))('sure in time is exact in $mode', (setup) => {
  const avoidable = (meadow) =>
    windsLeft(meadow).length === 1
      ? bare(meadow)
      : windsLeft(meadow).flatMap((wind) => avoidable(blown(meadow, wind)));
  const positions = [1, 2, 3].flatMap((seed) => randomGame(setup, seed).slice(8, -1));
  for (const meadow of positions) {
    const doubtful = new Set(avoidable(meadow));
    expect(sureInTime(meadow)).toEqual(bare(meadow).filter((cell) => !doubtful.has(cell)));
  }
  expect(positions.flatMap(sureInTime).length).toBeGreaterThan(5);
});

test('a finished game has nothing in reach', () => {
  const last = randomGame({ mode: 'classic' }, 1).at(-2);
  const end = after(last, [legalMoves(last)[0]]);
  expect(sightOf(end)).toMatchObject({ alone: [], sure: [], outOfReach: bare(end) });
});
