import { stateOf } from '../../../src/logic/pond/match.ts';
import { rushTally } from '../../../src/logic/pond/rush/rules.ts';
import type { PondData } from '../../../src/logic/pond/saved.ts';
import { journeyAt, journeyUpTo, withMoves } from '../games.ts';
import { rushAfter } from '../rushes.ts';
import type { Screen } from '../screen.ts';

function rushAt(marks: string, secondsLeft: number, moves = ''): PondData {
  const match = withMoves(rushAfter(marks), moves);
  return { kind: 'pond', match, spent: rushTally(stateOf(match).history).allowedMs - 1000 * secondsLeft };
}

const records = { rushBests: { '2026-07-01': 24 } };

export const RUSH_SCREENS = {
  'rush-ready': { code: 'rush/summer/21' },
  'rush-paused': { game: rushAt('oooxoo', 150), records },
  'rush-streak': { game: rushAt('o'.repeat(20), 95), records, press: ['Go on'] },
  'rush-hurried': { game: rushAt(`ooox${'o'.repeat(25)}`, 9), records, press: ['Go on'] },
  'rush-result': { game: rushAt('oooooooxoooooxooooooxoxoo', 0, 'X'), records },
  'journey-deep': { others: [journeyAt(7, 2)], records: journeyUpTo(50), place: 'journey' },
  'journey-deep-pond': { game: journeyAt(7, 8, 0), records: journeyUpTo(50) },
} satisfies Record<string, Screen>;
