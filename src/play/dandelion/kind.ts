import { MODES } from '../../logic/dandelion/modes.ts';
import type { MatchData } from '../../logic/progress/index.ts';
import type { GameKind } from '../game-kind.ts';
import { MatchSession } from './match-session.ts';
import { describeScore } from './scoring/standing.ts';
import { describeMatch } from './wording.ts';

export const DANDELION: GameKind<MatchData> = {
  describe: (game) => ({ ...describeMatch(game), ...describeScore(game) }),
  sharings: ({ data: { match } }) => [
    {
      label: 'This game',
      game: match.puzzle ? { kind: 'puzzle', id: match.puzzle.id } : { kind: 'match', match },
    },
  ],
  isMain: ({ match }) => !match.puzzle,
  hasReview: ({ match }) => !MODES[match.setup.mode].scoring,
  open: (app, game) => new MatchSession(app, game),
};
