import type { Coded } from '../../logic/dandelion/codes.ts';
import { isFirstGame } from '../../logic/dandelion/match.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { DANDELION_RULEBOOK } from '../../logic/dandelion/rulebook.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { Descriptor, Door } from '../descriptor.ts';
import { matchesIn, openPuzzle, openSecondGame, receiveMatch } from './launch.ts';
import { schoolDoor } from './school.ts';
import { isUnshared } from './seats.ts';
import { DandelionSession } from './session.ts';
import { effortOn, wayOf } from './ways.ts';

/** The last game, while it is unfinished. A code that was only looked at does not take the place of the player's own. */
export function versusUnderWay(app: App): Pick<Door, 'line' | 'share' | 'open'> | undefined {
  const games = matchesIn(app).filter(({ data }) => wayOf(data).home === 'menu');
  const isOwn = ({ data }: KeptGame<MatchData>): boolean =>
    Boolean(data.isShared) || data.match.seed !== '' || data.arrivedAt !== data.match.moves.length;
  const game = [games.find(isOwn), games.at(0)].find(
    (each) => each && (!each.isSeen || isFirstGame(each.data.match)),
  );
  if (!game) return undefined;
  if (game.isSeen) return { line: say('score.secondGame'), open: () => openSecondGame(app, game.data) };
  const { isOver, counts } = game.preview;
  const { rounds } = MODES[game.data.match.setup.mode];
  return {
    line: isOver ? say('versus.seeResult') : say('meadow.roundOf', { round: counts.round, rounds }),
    share: (counts.round - 1) / rounds,
    open: () => app.open(game),
  };
}

export const DANDELION: Descriptor<MatchData, Coded> = {
  rulebook: DANDELION_RULEBOOK,
  places: ['versus', 'school', 'lesson'],
  doors: (app) => [
    {
      card: 'meadow',
      name: 'door.versus',
      art: 'wind',
      ...(versusUnderWay(app) ?? { line: say('versus.door'), open: () => app.goTo('versus') }),
    },
    schoolDoor(app),
  ],
  daily: {
    name: 'today.endgame',
    art: 'flower',
    emoji: '🌼',
    open: openPuzzle,
    solved: (records) => ({ inTime: records.dailyPuzzles, late: records.offDayPuzzles }),
    effort: effortOn,
  },
  openCode: (app, coded) =>
    coded.kind === 'match' ? receiveMatch(app, coded.match) : openPuzzle(app, coded.id),
  summarise: (game) => wayOf(game.data).summarise(game),
  sharings: ({ data }) => [{ label: say('share.game'), game: wayOf(data).coded(data.match) }],
  onceShared: (game) => (isUnshared(game) ? { ...game.data, isShared: true } : null),
  hasReview: (data) => wayOf(data).hasReview,
  // A try from an earlier release holds the only note of its help.
  earnedSoFar: ({ data: { match, isAided }, preview }) =>
    match.puzzle && isAided && !preview.isWon
      ? { puzzleEfforts: { [match.puzzle.id]: { hints: 1, retries: 0, hintsSpent: 0 } } }
      : {},
  open: (app, game) => new DandelionSession(app, game),
};
