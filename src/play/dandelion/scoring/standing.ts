import { sideInHand } from '../../../logic/dandelion/match.ts';
import type { Meadow } from '../../../logic/dandelion/meadow.ts';
import { scoreOf } from '../../../logic/dandelion/meadow.ts';
import { MODES } from '../../../logic/dandelion/modes.ts';
import { aimOf } from '../../../logic/dandelion/narration.ts';
import type { MatchData } from '../../../logic/dandelion/saved.ts';
import { bestKnownScore } from '../../../logic/dandelion/scoring/records.ts';
import type { KeptGame, Records } from '../../../logic/progress/progress.ts';
import type { Summary } from '../../app.ts';
import type { Figure } from '../../message.ts';
import type { MatchSession } from '../match-session.ts';
import { seatOf } from '../seats.ts';
import { FIGURES, GOALS, STANDINGS } from './wording.ts';

/** The score as it stands, and what it is measured against. */
export interface Scoreboard {
  readonly figure: Figure;
  readonly heading: string;
  readonly goal: string;
}

/** Null in a game that keeps no score. */
export function scoreboardOf({ app, match, meadow }: MatchSession): Scoreboard | null {
  const { setup, firstScore } = match;
  const { scoring } = MODES[setup.mode];
  const value = scoreOf(meadow);
  const side = sideInHand(match, meadow);
  if (!scoring) return null;
  if (scoring === 'partners') {
    const goal = GOALS.bests(app.progress.records.soloBests[setup.size], bestKnownScore(setup.size));
    return { figure: { name: FIGURES.covered, value }, heading: GOALS.solo, goal };
  }
  const figure = { name: FIGURES.bare, value };
  return firstScore === undefined
    ? { figure, heading: GOALS.firstGame, goal: aimOf(setup, side) }
    : { figure, heading: GOALS.secondGame, goal: GOALS.toWin(side, firstScore) };
}

/** Some of its moves may not be the player's own. */
export function isHelped({ isAided, arrivedAt }: MatchData): boolean {
  return Boolean(isAided || arrivedAt);
}

export function scoreEarnedBy(data: MatchData, meadow: Meadow): Partial<Records> {
  const { mode, size } = meadow.setup;
  if (!meadow.winner || MODES[mode].scoring !== 'partners') return {};
  return { [isHelped(data) ? 'soloHelped' : 'soloBests']: { [size]: scoreOf(meadow) } };
}

/** Where My games' line for a scored game differs from any other's. */
export function describeScore({ data, preview }: KeptGame<MatchData>): Partial<Summary> {
  const { setup, firstScore } = data.match;
  const { scoring, rounds } = MODES[setup.mode];
  const { round, bare } = preview.counts;
  if (!scoring) return {};
  if (scoring === 'partners') {
    const cells = setup.size ** 2;
    return {
      detail: STANDINGS.solo,
      ...(preview.isOver && { standing: STANDINGS.covered(cells - bare, cells) }),
    };
  }
  if (!preview.isOver) return { standing: STANDINGS.round(firstScore === undefined ? 1 : 2, round, rounds) };
  if (firstScore === undefined) return { standing: STANDINGS.halfway(bare) };
  if (bare === firstScore) return { standing: STANDINGS.drawn(bare) };
  const seat = seatOf(data, bare > firstScore ? 'wind' : 'dandelion');
  return { standing: STANDINGS.won(seat, Math.max(bare, firstScore), Math.min(bare, firstScore)) };
}
