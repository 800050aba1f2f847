import { newDaily, stateOf } from '../../../src/logic/pond/match.ts';
import { cleared, journeyAt, journeyUpTo, losingHops, runAt, withMoves } from '../games.ts';
import type { Screen } from '../screen.ts';

const HINTED = '.note[data-tone=hint]';
const lotuses = journeyAt(3, 6, 0);
const lost = withMoves(lotuses, losingHops(stateOf(lotuses).pond));
const sketch = { links: ['b2-b3', 'b3-b4', 'b4-d4', 'd3-d4'] };

export const POND_SCREENS = {
  practice: { place: 'journey', records: journeyUpTo(18), press: ['Practice'], awaits: 'dialog' },
  journey: { place: 'journey' },
  'journey-far': { others: [journeyAt(4, 2)], records: journeyUpTo(26), place: 'journey' },
  'journey-first': { game: journeyAt(1, 1, 0), isFirstVisit: true },
  'journey-pond': { game: journeyAt(3, 1, 0), records: journeyUpTo(16) },
  'journey-all': { game: journeyAt(6, 8, 2), records: journeyUpTo(47) },
  'journey-wake': { game: lost, records: journeyUpTo(20) },
  'journey-long-wake': { game: withMoves(journeyAt(6, 7, 15), 'R'), records: journeyUpTo(46) },
  'journey-why': {
    game: lost,
    records: journeyUpTo(20),
    press: ['.note .button'],
    awaits: `${HINTED} p`,
    says: 'Try the gold arrow.',
  },
  'journey-result': { game: journeyAt(2, 5), records: journeyUpTo(13) },
  'journey-hinted': { game: cleared(withMoves(journeyAt(1, 3, 0), 'H')), records: journeyUpTo(3) },
  finale: { game: journeyAt(6, 8), records: journeyUpTo(48) },
  'pond-1': { game: runAt(1), isFirstVisit: true },
  'pond-idea': { game: runAt(8), press: ['Hint'], awaits: HINTED },
  'pond-pencil': { game: { kind: 'pond', match: journeyAt(1, 3, 0), sketch }, press: ['Pencil'] },
  'pond-pieces': { place: 'journey', press: ['How to play'], choose: 'Pieces' },
  'pond-tactics': { place: 'journey', press: ['How to play'], choose: 'Tactics' },
  'pond-12': { game: runAt(12, 2) },
  'end-run': { game: runAt(3, 1), press: ['End run'], awaits: 'dialog' },
  'run-result': { game: withMoves(runAt(11), 'X') },
  'daily-pond': { game: newDaily('2027-01-09') },
  'daily-result': { game: cleared(newDaily('2026-07-03')) },
} satisfies Record<string, Screen>;
