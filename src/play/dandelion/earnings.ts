import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import type { KeptGame, Records } from '../../logic/progress/progress.ts';
import { keyOf } from './opponents.ts';
import { scoreEarnedBy } from './scoring/standing.ts';

/** What a game earns by reaching this position. One played on from a review earns no opponent. */
export function earnedBy({ data, begunOn }: KeptGame<MatchData>, meadow: Meadow): Partial<Records> {
  const { puzzle, side, computer, setup } = data.match;
  const unaided = <Item>(item: Item): Item[] => (data.isAided ? [] : [item]);
  if (MODES[setup.mode].scoring) return scoreEarnedBy(data, meadow);
  if (meadow.winner !== side || !computer || data.fork) return {};
  if (!puzzle) {
    const key = keyOf({ mode: setup.mode, side, computer });
    return { beaten: [key], beatenUnaided: unaided(key) };
  }
  if (typeof puzzle.id === 'number') return { puzzles: [puzzle.id], puzzlesUnaided: unaided(puzzle.id) };
  return begunOn === puzzle.id ? { dailyPuzzles: [puzzle.id] } : { offDayPuzzles: [puzzle.id] };
}
