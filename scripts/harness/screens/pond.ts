import { newDaily } from '../../../src/logic/pond/sources.ts';
import { journeyAt, journeyUpTo, losingHops, routeOf, runAt, withMoves } from '../games.ts';

import type { Screen } from '../screen.ts';

const daily = newDaily('2026-07-03');
const HINTED = '.note[data-tone=hint]';
const ACTED_OUT = `${HINTED}:has-text("was the way")`;

export const POND_SCREENS = {
  practice: { press: ['Journey', 'Practice'] },
  journey: { press: ['Journey'] },
  'journey-far': { others: [journeyAt(4, 2)], records: journeyUpTo(26), press: ['Journey'] },
  'journey-pond': { game: journeyAt(3, 1, 0), records: journeyUpTo(16) },
  'journey-all': { game: journeyAt(6, 8, 2), records: journeyUpTo(47) },
  'journey-result': { game: journeyAt(2, 5), records: journeyUpTo(13) },
  finale: { game: journeyAt(6, 8), records: journeyUpTo(48) },
  'pond-1': { game: runAt(1), isFirstVisit: true },
  'pond-idea': { game: runAt(8), press: ['Hint'], awaits: HINTED },
  'pond-hint': { game: withMoves(runAt(8), losingHops()), press: ['Hint'], awaits: ACTED_OUT },
  'pond-pencil': { game: withMoves(runAt(8), losingHops()), press: ['Pencil', 'Trace'] },
  'pond-pieces': { press: ['Journey', 'How to play'], choose: 'Pieces' },
  'pond-tactics': { press: ['Journey', 'How to play'], choose: 'Tactics' },
  'pond-doomed': { game: withMoves(runAt(8), losingHops()?.slice(0, -1)), press: ['Hint'], awaits: HINTED },
  'pond-12': { game: runAt(12, 2) },
  'end-run': { game: runAt(3, 1), press: ['End run'] },
  'run-result': { game: withMoves(runAt(11), 'X') },
  'daily-result': { game: withMoves(daily, routeOf(daily.seed, daily.level)) },
} satisfies Record<string, Screen>;
