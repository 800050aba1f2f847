import { readFileSync } from 'node:fs';
import { after, legalMoves, MODE_NAMES, MODES, start } from '../../../src/logic/dandelion/index.ts';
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
