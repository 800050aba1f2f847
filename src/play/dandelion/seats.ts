import { type Match, sideInHand, tallyOf } from '../../logic/dandelion/match.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { type Level, otherSide, type Side } from '../../logic/dandelion/modes.ts';
import type { MatchData } from '../../logic/dandelion/saved.ts';
import type { KeptGame } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';

const LEVEL_NAMES = {
  easy: 'level.easy',
  medium: 'level.medium',
  hard: 'level.hard',
  master: 'level.master',
} as const;

export const levelName = (level: Level): string => say(LEVEL_NAMES[level]);
export const sideName = (side: Side): string => say(side === 'wind' ? 'meadow.wind' : 'meadow.dandelion');

/** Who holds a side, as a sentence takes it. */
export type Seat = {
  readonly who: 'you' | 'computer' | 'friend' | 'nobody';
  readonly name: string;
};

/**
 * A code holds no names and no score, so two people passing one could disagree on both, and neither is
 * claimed. Two moves in a row on this device mean that both players are here.
 */
export function isByCode({ match, arrivedAt, finishedAt = match.moves.length }: MatchData): boolean {
  return !match.computer && arrivedAt !== undefined && finishedAt <= arrivedAt + 1;
}

/** The player has moved in a game by codes, and the friend has yet to see it. */
export function awaitsSending(data: MatchData): boolean {
  return isByCode(data) && data.match.moves.length > (data.arrivedAt ?? 0);
}

/** Whether the next move is a distant friend's. Either of the two may begin on an empty board. */
export function awaitsReply({
  match: { moves, computer },
  arrivedAt,
  isShared,
  beforeRestart,
}: MatchData): boolean {
  if (computer || beforeRestart) return false;
  if (arrivedAt === undefined) return Boolean(isShared);
  return (
    moves.length === arrivedAt + 1 || (moves.length > arrivedAt ? Boolean(isShared) : moves.length === 0)
  );
}

/** Whether giving its code away would be news. */
export function isUnshared({ data, preview }: KeptGame<MatchData>): boolean {
  return !data.isShared && !data.match.computer && !preview.isOver;
}

/** The side of whoever is at this device. */
export function sideHere(data: MatchData, meadow: Meadow): Side {
  return awaitsSending(data) ? otherSide(meadow.turn) : sideInHand(data.match, meadow);
}

export function seatOf(data: MatchData, side: Side): Seat {
  const { computer, side: first } = data.match;
  if (computer && side === first) return { who: 'you', name: say('meadow.you') };
  if (computer) return { who: 'computer', name: levelName(computer) };
  if (isByCode(data)) return { who: 'nobody', name: sideName(side) };
  return { who: 'friend', name: say('meadow.player', { number: side === first ? 1 : 2 }) };
}

/** The series so far. A game played on from a review adds nothing to it. */
export function seriesOf({ match, fork }: MatchData): readonly [number, number] {
  return fork ? match.tally : tallyOf(match);
}

/** The computer's character, on its side. */
export function castOf({ side, computer }: Match): Partial<Record<Side, Level>> {
  return computer ? { [otherSide(side)]: computer } : {};
}
