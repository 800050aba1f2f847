import { expect, test } from 'vitest';
import { explain } from '../../../src/logic/dandelion/ideas/explain.ts';
import { IDEAS } from '../../../src/logic/dandelion/ideas/index.ts';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { guideFor } from '../../../src/logic/dandelion/opponent/hint.ts';
import { legalMoves } from '../../../src/logic/dandelion/rules.ts';
import { SCHOOL } from '../../../src/logic/dandelion/school/index.ts';

const EXERCISES = SCHOOL.flatMap(({ lessons }) => lessons).flatMap(({ exercises }) => exercises);

test.each(EXERCISES)('every move in $id is explained by its own idea', (exercise) => {
  const meadow = meadowOf(exercise);
  for (const move of legalMoves(meadow)) {
    const wins = exercise.answers.includes(move);
    expect(explain(meadow, move, exercise.idea), move).toMatchObject({
      wins,
      idea: exercise.idea,
      estimate: false,
    });
  }
});

test.each(EXERCISES)('the hint in $id marks cells for its own idea, then gives an answer', (exercise) => {
  const { nudge, move } = guideFor(meadowOf(exercise), exercise.idea);
  expect(nudge.text).toBe(IDEAS[exercise.idea].nudge);
  expect(nudge.cells.length).toBeGreaterThan(0);
  expect(exercise.answers).toContain(move);
});
