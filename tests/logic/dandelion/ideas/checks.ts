import { expect } from 'vitest';
import { explain } from '../../../../src/logic/dandelion/ideas/explain.ts';
import { foregoneEnd } from '../../../../src/logic/dandelion/ideas/foregone.ts';
import { optionsIn } from '../../../../src/logic/dandelion/ideas/playbook.ts';
import { after, legalMoves } from '../../../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../../../src/logic/dandelion/solver/index.ts';
import { allCells } from '../../../../src/logic/grid.ts';

/** A whole sentence, with no coordinates and nothing left unfilled. */
export function expectPlainWords(text) {
  expect(text).toMatch(/^[A-Z].{10,150}\.$/);
  expect(text).not.toMatch(/\b[a-o]\d|undefined|NaN|\b0 |-\d| {2}|only no|most no/);
}

/** Holds an explanation of a solvable position to everything that it claims. */
export function checkExplanation(meadow, move) {
  const explanation = explain(meadow, move);
  const { wins, line, cells, text, estimate, idea, foil, steps } = explanation;
  const winning = trySolve(meadow, Infinity);
  expect([wins, estimate, line[0]]).toEqual([winning.includes(move), false, move]);

  const { winner } = after(meadow, line);
  expect(winner === meadow.turn).toBe(wins);
  for (let ply = 1; ply < line.length; ply++) {
    const position = after(meadow, line.slice(0, ply));
    const endsIt = (each) => after(position, [each]).winner !== null;
    if (position.turn === winner) expect(trySolve(position, Infinity)).toContain(line[ply]);
    else if (endsIt(line[ply])) expect(legalMoves(position).every(endsIt)).toBe(true);
  }

  expect(steps.map((step) => step.move)).toEqual(line);
  expect(steps[0].text).toBe(text);
  for (const step of steps) expectPlainWords(step.text);
  expect(cells.length).toBeGreaterThan(0);
  expect(allCells(meadow.setup.size)).toEqual(expect.arrayContaining(cells));

  expect(foil === null).toBe([0, legalMoves(meadow).length].includes(winning.length));
  if (foil) expect(winning.includes(foil)).toBe(!wins);
  if (idea) {
    const scoreOf = (each) =>
      optionsIn(meadow)
        .find((option) => option.move === each)
        .readings.find((reading) => reading.idea === idea).score;
    expect(Math.sign(scoreOf(move) - scoreOf(foil))).toBe(wins ? 1 : -1);
  }
  return explanation;
}

/** Holds a foregone end to its line and to the solver. `end` is how random play went on from it. */
export function checkForegone(meadow, end) {
  const foregone = foregoneEnd(meadow);
  if (!foregone) return null;
  const { winner, certain, line, text, cells } = foregone;
  expectPlainWords(text);
  expect(cells.length).toBeGreaterThan(0);
  expect(after(meadow, line).winner).toBe(winner);
  expect(trySolve(meadow, Infinity).length > 0).toBe(winner === meadow.turn);
  if (certain) expect(end.winner).toBe(winner);
  return foregone;
}
