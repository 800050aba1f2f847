import { expect } from 'vitest';
import { windName } from '../../../../src/logic/dandelion/compass.ts';
import { gustOf } from '../../../../src/logic/dandelion/gust.ts';
import { explain } from '../../../../src/logic/dandelion/ideas/explain.ts';
import { optionsIn } from '../../../../src/logic/dandelion/ideas/playbook.ts';
import { foregoneEnd } from '../../../../src/logic/dandelion/index.ts';
import { cellsWith, windsLeft } from '../../../../src/logic/dandelion/meadow.ts';
import { lastCells } from '../../../../src/logic/dandelion/narration.ts';
import { after, legalMoves } from '../../../../src/logic/dandelion/rules.ts';
import { trySolve } from '../../../../src/logic/dandelion/solver/index.ts';
import { allCells, DIRECTIONS } from '../../../../src/logic/grid.ts';

/** A whole sentence, with no coordinates, no jargon and nothing left unfilled. */
export function expectPlainWords(text) {
  expect(text).toMatch(/^[A-Z].{10,150}\.$/);
  expect(text).not.toMatch(
    /\b(?:sure|in doubt|saves?)\b|\b[a-o]\d|undefined|NaN|\b0 |-\d| {2}|only no|most no/,
  );
}

const windIn = (text, pattern) => DIRECTIONS.find((wind) => windName(wind) === text.match(pattern)?.[1]);

/** Reads each caption as a player would, and holds what it says to the rest of the line. */
export function checkClaims(meadow, { line, steps, wins, estimate }) {
  const end = after(meadow, line);
  const decisive = lastCells(end);
  const isProved = !estimate && !steps[0].text.startsWith('Nothing wins');
  for (const [ply, { text, cells, winds }] of steps.entries()) {
    const context = `${end.setup.mode} ${meadow.moves.join(' ')} | ${line.join(' ')}: ${text}`;
    const rest = line.slice(ply + 1);
    const isEighth = (wind) => end.moves[15] === wind;
    const held = windIn(text, /(?:holds? back|With) the ([a-z-]+) gust/);
    if (held) {
      expect([winds, !rest.includes(held) || isEighth(held)], context).toEqual([[held], true]);
      if (ply === 0 && rest.includes(held)) expect(end.ending, context).toBe('out-of-rounds');
    }
    const sweep = windIn(text, /the ([a-z-]+) gust (?:can )?fill the board/);
    if (sweep) expect([rest, end.ending], context).toEqual([[sweep], 'gust-filled']);
    if (ply > 0 || !isProved) continue;

    const ready = windIn(text, /keeps the ([a-z-]+) gust ready/);
    if (ready) expect([rest.at(-1), end.ending], context).toEqual([ready, 'gust-filled']);
    const next = windIn(text, /Now the ([a-z-]+) gust leaves/);
    if (next) expect(rest[0], context).toBe(next);
    if (/that no flower reaches(,|\. One is) for the last flower/.test(text))
      expect(cells, context).toContain(rest.at(-1));
    if (/Dandelion plants it/.test(text)) expect(rest, context).toEqual(cells);
    if (/will (?:all )?fill[.,]|the board fills/.test(text) && end.setup.goal === 'cover')
      expect(end.winner, context).toBe('dandelion');
    const isWindsCase = wins === (meadow.turn === 'wind');
    if (
      isWindsCase &&
      (held || /may stay bare|may not fill|only planting|that no flower reaches/.test(text))
    ) {
      const outlasting = isEighth(line.at(-1)) ? cellsWith(after(meadow, line.slice(0, -1)), '.') : decisive;
      expect(end.ending === 'out-of-rounds' || isEighth(line.at(-1)), context).toBe(true);
      expect(
        cells.filter((cell) => outlasting.includes(cell)),
        context,
      ).not.toEqual([]);
    }
  }
}

/** A clue names one cell and one wind, and the hinted move does what it asks. */
export function checkClue(meadow, { clue, move }) {
  const {
    text,
    cells: [cell],
    winds: [wind],
  } = clue;
  expect([clue.cells.length, clue.winds.length, wind === move]).toEqual([1, 1, false]);
  expect([text.includes(cell), text.includes(` ${windName(wind)} gust`)]).toEqual([true, true]);
  const next = after(meadow, [move]);
  const isBare = (position) => cellsWith(position, '.').includes(cell);
  const seeds = (position) => gustOf(position, wind).flights.some(({ to }) => to === cell);
  const isWind = meadow.turn === 'wind';
  if (text.startsWith('Keep'))
    expect([isBare(next), seeds(isWind ? meadow : next)], text).toEqual([true, isWind]);
  else if (text.startsWith('Only'))
    expect(
      windsLeft(meadow).filter((each) => gustOf(meadow, each).flights.some(({ to }) => to === cell)),
    ).toEqual([wind]);
  else
    expect([isBare(meadow), seeds(meadow), isWind ? !isBare(next) : seeds(next)], text).toEqual([
      true,
      false,
      true,
    ]);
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
  checkClaims(meadow, explanation);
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
