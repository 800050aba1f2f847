import type { Coded } from '../../logic/dandelion/codes.ts';
import type { Match } from '../../logic/dandelion/match.ts';
import { scoreOf } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide, type Side } from '../../logic/dandelion/modes.ts';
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
  puzzleIdOf,
  puzzleResults,
  scoredResults,
  seriesResults,
  soloResults,
} from './results.ts';
import { isByCode, levelName, type Seat, seatOf, sideHere } from './seats.ts';
import { opponentKey } from './versus.ts';

/** One way to play. */
export interface Way {
  /** The menu's door that continues it. */
  readonly door: 'versus' | 'school' | 'today';
  readonly home: Place;
  /** `lead` gives three steps, and `tell` only the move. */
  readonly hints: 'lead' | 'tell';
  readonly hasReview: boolean;
  /** One move wins, and each is judged before the reply. */
  readonly isRiddle: boolean;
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
  /** What is remembered of a hint or a retry, whatever becomes of this game. */
  costs?(app: App, match: Match, what: 'hints' | 'retries'): Partial<Records>;
  summarise(game: KeptGame<MatchData>): Summary;
  results(played: Finished): Results;
}

export function effortOn(app: App, id: string): Effort {
  return app.progress.records.puzzleEfforts[id] ?? { hints: 0, retries: 0, hintsSpent: 0 };
}

/** Help counts against every try at a puzzle, until it has been solved. */
export function hasHadHelp(app: App, match: Match): boolean {
  const { hints, hintsSpent } = effortOn(app, puzzleIdOf(match));
  return hints > hintsSpent;
}

function countEffort(app: App, match: Match, what: 'hints' | 'retries'): Partial<Records> {
  const id = puzzleIdOf(match);
  const effort = effortOn(app, id);
  return isDailySolved(app, id) ? {} : { puzzleEfforts: { [id]: { ...effort, [what]: effort[what] + 1 } } };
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
  door: 'versus',
  home: 'menu',
  hints: 'lead',
  hasReview: true,
  isRiddle: false,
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

const PUZZLE: Way = {
  ...VERSUS,
  door: 'school',
  home: 'school',
  isRiddle: true,
  endsEarly: false,
  tips: null,
  coded: (match) => ({ kind: 'puzzle', id: Number(puzzleIdOf(match)) }),
  costs: countEffort,
  earns({ app, data, match, meadow }) {
    if (meadow.winner !== match.side) return countEffort(app, match, 'retries');
    const id = puzzleIdOf(match);
    const effort = effortOn(app, id);
    const puzzleEfforts = { [id]: { ...effort, hintsSpent: effort.hints } };
    return { puzzles: [Number(id)], puzzlesUnaided: unaided(data, Number(id)), puzzleEfforts };
  },
  summarise(game) {
    const { isOver, isWon } = game.preview;
    const summary = { ...describe(game), detail: say(game.data.fork ? 'review.playedOn' : 'school.puzzle') };
    return isOver ? { ...summary, standing: say(isWon ? 'today.solved' : 'school.notSolved') } : summary;
  },
  results: puzzleResults,
};

const DAILY: Way = {
  ...PUZZLE,
  door: 'today',
  home: 'today',
  coded: (match) => ({ kind: 'puzzle', id: puzzleIdOf(match) }),
  earns(played) {
    const { app, match, meadow } = played;
    const day = puzzleIdOf(match);
    if (meadow.winner !== match.side) return countEffort(app, match, 'retries');
    return played.countsFor(day) ? { dailyPuzzles: [day] } : { offDayPuzzles: [day] };
  },
  summarise: (game) => ({
    ...PUZZLE.summarise(game),
    title: say('today.endgame'),
    detail: formatDay(puzzleIdOf(game.data.match), { weekday: 'long', day: 'numeric', month: 'long' }),
  }),
  results: dailyResults,
};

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

const WAYS = {
  versus: VERSUS,
  school: { ...VERSUS, door: 'school', home: 'school' },
  puzzle: PUZZLE,
  daily: DAILY,
  rivals: SCORED,
  partners: SOLO,
} satisfies Record<string, Way>;

/** The one place that asks what kind of game it is. */
export function wayOf({ match: { puzzle, setup }, stop }: MatchData): Way {
  if (puzzle) return WAYS[typeof puzzle.id === 'number' ? 'puzzle' : 'daily'];
  return WAYS[MODES[setup.mode].scoring ?? (stop ? 'school' : 'versus')];
}
