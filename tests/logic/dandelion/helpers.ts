import { readFileSync } from 'node:fs';
import { start } from '../../../src/logic/dandelion/meadow.ts';
import { MODE_NAMES, MODES } from '../../../src/logic/dandelion/modes.ts';
import { after, legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { createRandom } from '../../../src/logic/random.ts';

export const words = (text) => text.split(' ').filter(Boolean);

export const position = (setup, moves) => after(start(setup), words(moves));

export function readCases(name) {
  const text = readFileSync(new URL(`../../fixtures/cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const EVERY_SETUP = MODE_NAMES.flatMap((mode) =>
  MODES[mode].sizes.flatMap((size) => MODES[mode].goals.map((goal) => ({ mode, size, goal }))),
);

/** Every position of a game of random moves, from the empty board to the end. */
export function randomGame(setup, seed) {
  const random = createRandom('test game', seed);
  const positions = [start({ ...setup, seed })];
  while (!positions.at(-1).winner) {
    positions.push(after(positions.at(-1), [random.pick(legalMoves(positions.at(-1)))]));
  }
  return positions;
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The first few seeded random games that suit a test, so that it never runs on a game with nothing to check. */
export function gamesWhere(suits, setup, count) {
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
    if (seed === 4000) throw new Error(`Only ${games.length} games suit this test, and it needs ${count}.`);
    const game = randomGame(setup, seed);
    if (suits(game)) games.push(game);
  }
  return games;
}

/** The empty board, and every position one or two moves on. */
export function upToTwoMoves(setup) {
  const following = (meadow) => legalMoves(meadow).map((move) => after(meadow, [move]));
  const opened = following(start(setup));
  return [start(setup), ...opened, ...opened.flatMap(following)];
}
