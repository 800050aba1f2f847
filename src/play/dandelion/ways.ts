import type { Day } from '../../logic/calendar.ts';
import type { Coded } from '../../logic/dandelion/codes.ts';
import type { Match, PuzzleId } from '../../logic/dandelion/match.ts';
import { scoreOf } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide, type Scoring, type Side } from '../../logic/dandelion/modes.ts';
import { aimOf, titleOf } from '../../logic/dandelion/narration.ts';
import type { Effort, MatchData } from '../../logic/dandelion/saved.ts';
import { bestKnownScore } from '../../logic/dandelion/scoring/records.ts';
import type { KeptGame, Records } from '../../logic/progress/progress.ts';
import { formatDay, type PlainKey, say } from '../../logic/say.ts';
import type { App, Place, Summary } from '../app.ts';
import type { Figure, Results } from '../message.ts';
import { type Aim, winAndLose } from './display.ts';
import { isDailySolved } from './launch.ts';
import {
  dailyResults,
  type Finished,
  isHelped,
  type Played,
  puzzleResults,
  scoredResults,
  seriesResults,
  soloResults,
} from './results.ts';
import { isByCode, levelName, type Seat, seatOf, sideHere } from './seats.ts';
import { opponentKey } from './versus.ts';

/** One way to play. */
export interface Way {
  /** Where leaving leads. The Versus door continues those that lead to the menu. */
  readonly home: Place;
  /** `lead` gives three steps, and `tell` only the move. */
  readonly hints: 'lead' | 'tell';
  readonly hasReview: boolean;
  /** In a puzzle one move wins, each is judged before the reply, and hints and retries are counted. */
  readonly puzzle?: PuzzleId;
  /** A game that is plainly over offers to finish. */
  readonly endsEarly: boolean;
  /** Two people can play it by passing codes. */
  readonly isPostal: boolean;
  /** What a first game teaches, after how to move. */
  readonly tips: readonly (PlainKey | 'rules' | 'looking')[] | null;
  seat(data: MatchData, side: Side): Seat;
  coded(match: Match): Coded;
  aims(played: Played): Aim[];
  score?(played: Played): Figure;
  /** What a finished game adds to the records. */
  earns(played: Played): Partial<Records>;
  summarise(game: KeptGame<MatchData>): Summary;
  results(played: Finished): Results;
}

export function effortOn(app: App, id: PuzzleId): Effort {
  return app.progress.records.puzzleEfforts[id] ?? { hints: 0, retries: 0, hintsSpent: 0 };
}

/** Help counts against every try at a puzzle, until it has been solved. */
export function hasHadHelp(app: App, id: Way['puzzle']): boolean {
  return id !== undefined && effortOn(app, id).hints > effortOn(app, id).hintsSpent;
}

/** What is remembered of a hint or a retry in a puzzle, whatever becomes of this try. */
export function effortCost(app: App, id: Way['puzzle'], what: 'hints' | 'retries'): Partial<Records> {
  if (id === undefined || isDailySolved(app, id)) return {};
  const effort = effortOn(app, id);
  return { puzzleEfforts: { [id]: { ...effort, [what]: effort[what] + 1 } } };
}

const unaided = <Item>({ isAided }: MatchData, item: Item): Item[] => (isAided ? [] : [item]);

function describe({ data, preview }: KeptGame<MatchData>): Summary {
  const { match } = data;
  const friends = isByCode(data) ? 'versus.byCode' : 'versus.twoPlayers';
  const players = match.computer ? say('versus.against', { name: levelName(match.computer) }) : say(friends);
  return {
    title: titleOf(match),
    detail: data.fork ? say('review.playedOn') : players,
    standing: preview.isOver
      ? say('versus.won', seatOf(data, preview.isWon ? match.side : otherSide(match.side)))
      : say('meadow.roundOf', { round: preview.counts.round, rounds: MODES[match.setup.mode].rounds }),
  };
}

const VERSUS: Way = {
  home: 'menu',
  hints: 'lead',
  hasReview: true,
  endsEarly: true,
  isPostal: true,
  tips: ['meadow.tipGusts', 'rules', 'looking'],
  seat: seatOf,
  coded: (match) => ({ kind: 'match', match }),
  aims: ({ data, meadow }) => winAndLose(meadow.setup, sideHere(data, meadow)),
  earns({ data, match: { setup, side, computer }, meadow }) {
    if (meadow.winner !== side || !computer || data.fork) return {};
    const key = opponentKey(setup.mode, side, computer);
    return { beaten: [key], beatenUnaided: unaided(data, key) };
  },
  summarise: describe,
  results: seriesResults,
};

/** What a numbered puzzle and a daily share. `reward` is what solving it earns. */
function puzzleWay(id: PuzzleId, reward: Way['earns']): Way {
  return {
    ...VERSUS,
    puzzle: id,
    endsEarly: false,
    tips: null,
    coded: () => ({ kind: 'puzzle', id }),
    earns: (played) =>
      played.meadow.winner === played.match.side ? reward(played) : effortCost(played.app, id, 'retries'),
    summarise(game) {
      const { isOver, isWon } = game.preview;
      const summary = {
        ...describe(game),
        detail: say(game.data.fork ? 'review.playedOn' : 'school.puzzle'),
      };
      return isOver ? { ...summary, standing: say(isWon ? 'common.solved' : 'school.notSolved') } : summary;
    },
  };
}

function numberedWay(number: number): Way {
  const way = puzzleWay(number, ({ app, data }) => {
    const effort = effortOn(app, number);
    const puzzleEfforts = { [number]: { ...effort, hintsSpent: effort.hints } };
    return { puzzles: [number], puzzlesUnaided: unaided(data, number), puzzleEfforts };
  });
  return { ...way, home: 'school', results: (played) => puzzleResults(played, number) };
}

function dailyWay(day: Day): Way {
  const way = puzzleWay(day, (played) =>
    played.countsFor(day) ? { dailyPuzzles: [day] } : { offDayPuzzles: [day] },
  );
  return {
    ...way,
    home: 'today',
    summarise: (game) => ({
      ...way.summarise(game),
      title: say('today.endgame'),
      detail: formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' }),
    }),
    results: (played) => dailyResults(played, day),
  };
}

const SCORED: Way = {
  ...VERSUS,
  hints: 'tell',
  hasReview: false,
  endsEarly: false,
  tips: ['meadow.tipGusts', 'rules'],
  aims({ data, match, meadow }) {
    const { setup, firstScore: score } = match;
    const side = sideHere(data, meadow);
    const text = score === undefined ? aimOf(setup, side) : say('score.toWin', { side, score });
    return [{ name: say('score.game', { game: score === undefined ? 1 : 2 }), text }];
  },
  earns: () => ({}),
  summarise(game) {
    const { data, preview } = game;
    const [{ firstScore }, { round, bare }] = [data.match, preview.counts];
    const standing = (): string => {
      if (!preview.isOver) return say('score.round', { game: firstScore === undefined ? 1 : 2, round });
      if (firstScore === undefined) return say('score.halfway', { score: bare });
      const [high, low] = [Math.max(bare, firstScore), Math.min(bare, firstScore)];
      const seat = seatOf(data, bare > firstScore ? 'wind' : 'dandelion');
      return say('score.standing', { ...seat, who: high === low ? 'nobody' : seat.who, high, low });
    };
    return { ...describe(game), standing: standing() };
  },
  results: scoredResults,
};

const SOLO: Way = {
  ...SCORED,
  isPostal: false,
  tips: ['meadow.tipGusts', 'score.tipSolo'],
  seat: () => ({ who: 'you', name: say('meadow.you') }),
  aims: ({ app, match: { setup } }) => [
    { name: say('meadow.goal'), text: aimOf(setup, 'dandelion') },
    { name: '', text: soloBests(app.progress.records, setup.size) },
  ],
  score: ({ meadow }) => ({ name: say('score.covered'), value: scoreOf(meadow) }),
  earns: ({ data, meadow }) => ({
    [isHelped(data) ? 'soloHelped' : 'soloBests']: { [meadow.setup.size]: scoreOf(meadow) },
  }),
  summarise(game) {
    const { data, preview } = game;
    const cells = data.match.setup.size ** 2;
    const summary = { ...describe(game), detail: say('score.bothSides') };
    return preview.isOver
      ? { ...summary, standing: say('score.coveredOf', { score: cells - preview.counts.bare, cells }) }
      : summary;
  },
  results: soloResults,
};

export function soloBests({ soloBests: bests }: Records, size: number): string {
  return say('score.bests', { own: bests[size] ?? 0, known: bestKnownScore(size) });
}

const WAYS: Readonly<Record<Scoring | 'versus' | 'school', Way>> = {
  versus: VERSUS,
  school: { ...VERSUS, home: 'school' },
  rivals: SCORED,
  partners: SOLO,
};

/** The one place that asks what kind of game it is. A puzzle's way is handed its number or its day. */
export function wayOf({ match: { puzzle, setup }, stop }: MatchData): Way {
  if (puzzle) return typeof puzzle.id === 'number' ? numberedWay(puzzle.id) : dailyWay(puzzle.id);
  return WAYS[MODES[setup.mode].scoring ?? (stop ? 'school' : 'versus')];
}
