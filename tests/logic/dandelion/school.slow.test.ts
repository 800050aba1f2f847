import { expect, test } from 'vitest';
import { WORDING } from '../../../src/logic/dandelion/ideas/claims.ts';
import { explain } from '../../../src/logic/dandelion/ideas/explain.ts';
import { SCHOOL } from '../../../src/logic/dandelion/index.ts';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { guideFor } from '../../../src/logic/dandelion/opponent/hint.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { say } from '../../../src/logic/say.ts';
import { checkClaims, checkClue } from './ideas/checks.ts';

const EXERCISES = SCHOOL.flatMap(({ lessons }) => lessons).flatMap(({ exercises }) => exercises);

test.each(EXERCISES)('every move in $id is explained by its own idea', (exercise) => {
  const meadow = meadowOf(exercise);
  for (const move of legalMoves(meadow)) {
    const wins = exercise.answers.includes(move);
    const explanation = explain(meadow, move, exercise.idea);
    checkClaims(meadow, explanation);
    expect(explanation, move).toMatchObject({
      wins,
      idea: exercise.idea,
      estimate: false,
    });
  }
});

test.each(EXERCISES)('the hint in $id marks cells for its own idea, then gives an answer', (exercise) => {
  const { nudge, clue, move } = guideFor(meadowOf(exercise), exercise.idea);
  expect(nudge.text).toBe(say(WORDING[exercise.idea].nudge));
  expect(nudge.cells.length).toBeGreaterThan(0);
  expect(exercise.answers).toContain(move);
  if (clue) checkClue(meadowOf(exercise), { clue, move });
});
