import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../../src/logic/codes/index.ts';
import { explain, guideFor } from '../../../src/logic/dandelion/index.ts';
import {
  isFirstGame,
  meadowOf,
  newMatch,
  rematch,
  restarted,
  secondGame,
  TWO_PLAYERS,
  tallyOf,
  victorOf,
} from '../../../src/logic/dandelion/match.ts';
import { cellsWith, scoreOf, start } from '../../../src/logic/dandelion/meadow.ts';
import { LEVELS } from '../../../src/logic/dandelion/modes.ts';
import { narrate } from '../../../src/logic/dandelion/narration.ts';
import { chooseMove } from '../../../src/logic/dandelion/opponent/choose.ts';
import { hintFor } from '../../../src/logic/dandelion/opponent/hint.ts';
import { after, legalMoves, play } from '../../../src/logic/dandelion/rules.ts';
import { bestKnown, bestKnownScore } from '../../../src/logic/dandelion/scoring/records.ts';
import { bestForScore } from '../../../src/logic/dandelion/scoring/rivals.ts';
import { createRandom } from '../../../src/logic/random.ts';
import { position, randomGame, words } from './helpers.ts';

const SCORED = { mode: 'scored' };
/** Seven flowers down the left edge: with an east wind last they cover everything. */
const LEAVES_NONE = words('a1 N a2 S a3 W a4 NW a5 SW a6 NE a7 E');
const LEAVES_SOME = words('a1 N a2 S a3 W a4 NW a5 SW a6 NE a7 SE');
const first = (moves) => ({ ...newMatch(SCORED, TWO_PLAYERS, 's'), moves });

/** Wind's score with best play (or the partners' best cover), by the readable rules alone. */
function plainScore(meadow) {
  if (meadow.winner) return scoreOf(meadow);
  const scores = legalMoves(meadow).map((move) => plainScore(after(meadow, [move])));
  return meadow.setup.mode === 'scored' && meadow.turn === 'dandelion'
    ? Math.min(...scores)
    : Math.max(...scores);
}

describe('Scored', () => {
  const bare = cellsWith(meadowOf(first(LEAVES_SOME)), '.').length;

  test('Wind scores the cells left bare', () => {
    const { state, events } = play(after(start(SCORED), LEAVES_SOME.slice(0, -1)), 'SE');
    expect([scoreOf(state), scoreOf(meadowOf(first(LEAVES_NONE)))]).toEqual([bare, 0]);
    expect(narrate(events, state)).toContain(
      `Wind scores ${bare}. After 7 rounds, ${bare} cells are still bare.`,
    );
    expect(play(state, 'b1')).toEqual({ ok: false, reason: 'The game is over.' });
  });

  test('the first game decides nothing, and the second swaps the sides', () => {
    const match = first(LEAVES_SOME);
    expect([isFirstGame(match), victorOf(match), tallyOf(match)]).toEqual([true, null, [0, 0]]);
    expect(secondGame(match)).toMatchObject({ side: 'wind', moves: [], firstScore: bare });
    expect(restarted(secondGame(match)).firstScore).toBe(bare);
  });

  test.each([
    [LEAVES_NONE, LEAVES_SOME, 'wind', [1, 0]],
    [LEAVES_SOME, LEAVES_NONE, 'dandelion', [0, 1]],
    [LEAVES_SOME, LEAVES_SOME, 'draw', [0, 0]],
    [LEAVES_NONE, LEAVES_NONE, 'draw', [0, 0]],
  ])('the higher score wins the match: %#', (one, two, victor, tally) => {
    const match = { ...secondGame(first(one)), moves: two };
    expect([victorOf(match), tallyOf(match)]).toEqual([victor, tally]);
    expect(isFirstGame(rematch(match, 't', 'swapped'))).toBe(true);
  });

  test.each(['scored', 'scored/d4-N', 'scored/first-0', 'scored/first-12/d4-N', 'solo/12x12/l12-NW'])(
    'the code %s comes back as it went',
    (code) => expect(makeCode(parseCode(code).game)).toBe(code),
  );

  test('a second game’s code carries the first score, and no other code can', () => {
    const match = secondGame(first(LEAVES_SOME));
    expect(parseCode(makeCode({ kind: 'match', match })).game.match).toMatchObject({
      side: 'wind',
      firstScore: bare,
    });
    expect(parseCode('scored/first-43').reason).toBe('A first game’s score is from 0 to 42, not “43”.');
    expect(parseCode('normal/first-3').reason).toBe('Only a Scored match has a first game.');
  });

  test('the search proves the score that a plain search finds', () => {
    for (let seed = 0; seed < 8; seed++) {
      const meadow = randomGame(SCORED, seed)[11 + (seed % 3)];
      const { move, score, proved } = bestForScore(meadow, Infinity, createRandom(seed));
      expect([proved, plainScore(meadow), plainScore(after(meadow, [move]))]).toEqual([true, score, score]);
    }
  });

  test('a hint says whether it is proved', () => {
    expect(bestForScore(start(SCORED), 500, createRandom(1)).proved).toBe(false);
    expect(hintFor(after(start(SCORED), LEAVES_SOME.slice(0, -1))).reason).toBe(
      `SE is best: with best play Wind scores ${bare}.`,
    );
  });

  test.each(LEVELS)('%s does not give its score away with the last gust', (level) => {
    const meadow = after(start(SCORED), LEAVES_NONE.slice(0, -1));
    for (let seed = 0; seed < 8; seed++) expect(chooseMove(meadow, level, seed)).toBe('SE');
  });

  test.each(LEVELS)('%s plays legal moves, the same for the same seed', (level) => {
    for (const meadow of randomGame(SCORED, level).slice(9, -1)) {
      expect(legalMoves(meadow)).toContain(chooseMove(meadow, level, 1));
      expect(chooseMove(meadow, level, 1)).toBe(chooseMove(meadow, level, 1));
    }
  });
});

describe('Solo', () => {
  test.each([
    [6, 36],
    [7, 49],
    [8, 64],
    [9, 81],
    [10, 100],
    [11, 120],
    [12, 139],
  ])('the record for size %i replays, and covers %i cells', (size, covered) => {
    const end = after(start({ mode: 'solo', size }), bestKnown(size));
    expect(legalMoves(end)).toEqual([]);
    expect([size * size - cellsWith(end, '.').length, bestKnownScore(size)]).toEqual([covered, covered]);
  });

  test('nobody wins, and only a full cover is perfect', () => {
    const told = (moves) => {
      const { state, events } = play(
        after(start({ mode: 'solo', size: 7 }), moves.slice(0, -1)),
        moves.at(-1),
      );
      expect(victorOf({ ...newMatch(state.setup, TWO_PLAYERS, ''), moves })).toBeNull();
      return narrate(events, state);
    };
    expect(told(LEAVES_NONE)).toContain('Perfect: all 49 cells are covered.');
    expect(told(LEAVES_SOME)).toMatch(/seeded\. \d\d of 49 cells are covered\./);
  });

  test('with no opponent there is no win to explain', () => {
    const meadow = start({ mode: 'solo' });
    expect(() => explain(meadow, 'a1')).toThrow('Solo has no opponent');
    expect(() => guideFor(meadow)).toThrow('Solo has no opponent');
  });

  test('hints alone lead to the record', () => {
    let meadow = start({ mode: 'solo', size: 12 });
    while (!meadow.winner) meadow = after(meadow, [hintFor(meadow).move]);
    expect(scoreOf(meadow)).toBe(bestKnownScore(12));
  });

  test('a late hint finds the best cover there is', () => {
    for (const moves of ['a1 N a2 S a3 W a4 NW a5 SW c3', 'c3 E d4 S a1 N f6 W b2 SE e2 NE']) {
      const meadow = position({ mode: 'solo', size: 8 }, moves);
      const { move, reason } = hintFor(meadow);
      const best = plainScore(meadow);
      expect(plainScore(after(meadow, [move]))).toBe(best);
      expect(reason).toContain(`covers ${best} of 64`);
    }
  });
});
