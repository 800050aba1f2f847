import { pondOf } from '../../../logic/pond/layouts.ts';
import { sourceOf } from '../../../logic/pond/match.ts';
import type { Pond } from '../../../logic/pond/pond.ts';
import { toRows } from '../../../logic/pond/rows.ts';
import { rushTally } from '../../../logic/pond/rush/rules.ts';
import { type Match, newMatch } from '../../../logic/pond/ways.ts';
import { gamesOf, type Records } from '../../../logic/progress/progress.ts';
import { say, sentences } from '../../../logic/say.ts';
import type { Results } from '../../message.ts';
import { startMatch, startRush } from '../launch.ts';
import type { Finished } from '../results.ts';

export function bestRush({ rushBests }: Records): number {
  return Math.max(0, ...Object.values(rushBests));
}

export function rushResults({ app, state, game }: Finished, { toBeat }: Match<'rush'>): Results {
  const { score, bestStreak } = rushTally(state.history);
  const { records } = app.progress;
  const today = records.rushBests[app.today];
  const isBeaten = toBeat > 0 && score > toBeat;
  return {
    headline: say(isBeaten ? 'rush.end.beaten' : game.data.wasBest ? 'rush.end.best' : 'rush.timeUp'),
    reason: sentences(
      say('rush.end.score', { score }),
      toBeat > 0 && say('rush.end.toBeat', { score: toBeat }),
    ),
    aside: say('rush.end.retry'),
    isHappy: score > 0,
    figures: [
      { name: say('rush.end.streak'), value: bestStreak },
      ...(today === undefined ? [] : [{ name: say('rush.end.today'), value: today }]),
      { name: say('rush.end.ever'), value: bestRush(records) },
    ],
    steps: [{ label: say('rush.new'), purpose: 'onward', run: () => startRush(app) }],
  };
}

export interface MissedPond {
  /** Its `level` is its place in the Rush. */
  readonly pond: Pond;
  /** It has been cleared since. */
  readonly isCleared: boolean;
  retry(): void;
}

/** The ponds that a finished Rush missed, and the one where its time ran out. */
export function missedPonds({ app, state, game }: Finished): MissedPond[] {
  const { match, history } = state;
  const tries = gamesOf(app.progress.games, 'pond').filter(({ data }) => data.rushId === game.id);
  const numbers = [...history.filter(({ isMissed }) => isMissed), state.pond].map(({ level }) => level);
  return [...new Set(numbers)].map((number) => {
    const pond = pondOf(sourceOf(match, number - 1));
    const own = tries.filter(({ data }) => 'nth' in data.match && data.match.nth === number);
    const held = own.find(({ preview }) => !preview.isOver);
    const fresh = newMatch('missed', { rows: toRows(pond), nth: number });
    return {
      pond,
      isCleared: own.some(({ preview }) => preview.isWon),
      retry: () => (held ? app.open(held) : startMatch(app, fresh, { rushId: game.id })),
    };
  });
}
