import type { Coded } from '../../logic/dandelion/codes.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { DANDELION_RULEBOOK } from '../../logic/dandelion/rulebook.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import type { Descriptor } from '../descriptor.ts';
import { openPuzzle, receiveMatch, startMatch } from './launch.ts';
import { MatchSession } from './match-session.ts';
import { describeScore } from './scoring/standing.ts';
import { describeMatch } from './wording.ts';

export const DANDELION: Descriptor<MatchData, Coded> = {
  rulebook: DANDELION_RULEBOOK,
  places: ['school', 'lesson'],
  doors: (app) => [
    { card: 'meadow', name: 'door.versus', art: 'cloud', line: '', open: () => startMatch(app) },
    { card: 'meadow', name: 'door.school', art: 'schoolhouse', line: '', open: () => app.goTo('school') },
  ],
  daily: {
    name: 'today.endgame',
    art: 'flower',
    emoji: '🌼',
    open: openPuzzle,
    solved: (records) => ({ inTime: records.dailyPuzzles, late: records.offDayPuzzles }),
  },
  openCode: (app, coded) =>
    coded.kind === 'match' ? receiveMatch(app, coded.match) : openPuzzle(app, coded.id),
  summarise: (game) => ({ ...describeMatch(game), ...describeScore(game) }),
  sharings: ({ data: { match } }) => [
    {
      label: 'This game',
      game: match.puzzle ? { kind: 'puzzle', id: match.puzzle.id } : { kind: 'match', match },
    },
  ],
  hasReview: ({ match }) => !MODES[match.setup.mode].scoring,
  open: (app, game) => new MatchSession(app, game),
};
