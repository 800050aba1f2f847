import { expect, test } from 'vitest';
import { gustOf } from '../../../src/logic/dandelion/gust.ts';
import { sureCells } from '../../../src/logic/dandelion/index.ts';
import { cellsWith, start, windsLeft } from '../../../src/logic/dandelion/meadow.ts';
import { MODES } from '../../../src/logic/dandelion/modes.ts';
import { isDirection } from '../../../src/logic/grid.ts';
import { sampleOr } from '../../full.ts';
import { EVERY_SETUP, gamesWhere, position, randomGame, words } from './helpers.ts';

const gustsLeft = ({ setup, moves }) => MODES[setup.mode].rounds - moves.filter(isDirection).length;

/** The cells that some sequence of the remaining gusts leaves bare, with nothing more planted. */
function avoidableCells(meadow) {
  if (gustsLeft(meadow) === 0) return cellsWith(meadow, '.');
  return windsLeft(meadow).flatMap((wind) =>
    avoidableCells({ ...meadow, ground: gustOf(meadow, wind).ground, moves: [...meadow.moves, wind] }),
  );
}

/** Whether a game has sure cells late on, and other cells that stay bare to its end. */
const hasBothKinds = (game) =>
  game.at(-1).ending === 'out-of-rounds' && game.slice(-6).some((meadow) => sureCells(meadow).length > 0);

test.each(EVERY_SETUP)('matches brute force in $mode $size $goal', (setup) => {
  const deepest = setup.size === 7 ? 5 : 4;
  const positions = gamesWhere(hasBothKinds, setup, setup.size > 7 ? 1 : sampleOr(1, 3))
    .flat()
    .filter((meadow) => !meadow.winner && gustsLeft(meadow) <= deepest);
  expect(positions.length).toBeGreaterThan(5);
  for (const meadow of positions) {
    const avoidable = new Set(avoidableCells(meadow));
    expect(sureCells(meadow)).toEqual(cellsWith(meadow, '.').filter((cell) => !avoidable.has(cell)));
  }
});

test.each(EVERY_SETUP)('no sure cell is bare when a $mode $size $goal game ends', (setup) => {
  for (const game of gamesWhere(hasBothKinds, setup, sampleOr(1, 3))) {
    const bare = cellsWith(game.at(-1), '.');
    expect(game.flatMap(sureCells).filter((cell) => bare.includes(cell))).toEqual([]);
  }
});

test.each([
  ['Normal blows every wind', { mode: 'normal' }, 'a1', 'b1 c1 d1 e1 a2 b2 a3 c3 a4 d4 a5 e5'],
  ['Classic leaves one wind out', { mode: 'classic' }, 'a1', ''],
  ['Classic cannot leave two out', { mode: 'classic' }, 'a1 N e1', 'b1 c1 d1 c3 a5 e5'],
  ['Basic may repeat a wind', { mode: 'basic' }, 'a1 N e1', ''],
  ['Basic must pick one of four', { mode: 'basic' }, 'c1 N c5 E a3 W e3', 'c3'],
])('%s', (_, setup, moves, sure) => {
  expect(sureCells(position(setup, moves))).toEqual(words(sure));
});

test('an empty board and a finished game have none', () => {
  expect(sureCells(start({ mode: 'expert', size: 15 }))).toEqual([]);
  expect(sureCells(randomGame({ mode: 'expert', size: 15 }, 1).at(-1))).toEqual([]);
});
