import { test } from 'vitest';
import { sampleOr } from '../full.ts';
import { checkNothingIsLost } from './nothing-lost.ts';

test('no game, result, score or hint goes unless the player chose it, and none comes back', () => {
  checkNothingIsLost(11, sampleOr(80, 600));
});
