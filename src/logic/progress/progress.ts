import * as v from 'valibot';
import type { Day } from '../calendar.ts';
import { formatOf, type GameData, gathered } from '../games.ts';
import type { Preview } from '../rulebook.ts';
import { COUNT, DAY, mapOf, type Section, sectionOf, single, wholeNumber } from './fields.ts';

export const VERSION = 3;

/** Past the end of any tutorial. */
export const TUTORIAL_DONE = 99;

export const SETTINGS = {
  muted: single(v.boolean(), false),
  /** Per cent. Muting leaves them as they were. */
  volume: single(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 90),
  musicVolume: single(wholeNumber(0, 100), 70),
  motion: single(v.picklist(['system', 'reduced', 'full']), 'system'),
  /** A language's tag, or empty to follow the browser. */
  language: single(v.string(), ''),
  ...gathered('settings'),
};

export const RECORDS = {
  /** How many prompts of each tutorial are behind the player. */
  tutorials: mapOf(v.string(), COUNT, Math.max),
  ...gathered('records'),
};

export type Settings = Section<typeof SETTINGS>;
export type Records = Section<typeof RECORDS>;

/** One entry of My games. */
export interface KeptGame<Data extends GameData = GameData> {
  readonly id: string;
  /** Null for a game from a version 1 save, which held no dates. */
  readonly begunOn: Day | null;
  readonly playedOn: Day | null;
  /** Whether it is over and its results have been shown. */
  readonly isSeen: boolean;
  readonly data: Data;
  readonly preview: Preview;
}

/** Everything that is kept between visits. */
export interface Progress {
  readonly version: typeof VERSION;
  readonly settings: Settings;
  readonly records: Records;
  /** The last played comes first. */
  readonly games: readonly KeptGame[];
}

export const NEW_PROGRESS: Progress = {
  version: VERSION,
  settings: sectionOf(SETTINGS, () => undefined),
  records: sectionOf(RECORDS, () => undefined),
  games: [],
};

const KEPT_GAME = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  begunOn: v.nullable(DAY),
  playedOn: v.nullable(DAY),
  isSeen: v.boolean(),
  data: v.looseObject({ kind: v.string() }),
  preview: v.object({
    rows: v.array(v.string()),
    isOver: v.boolean(),
    isWon: v.boolean(),
    counts: v.record(v.string(), v.number()),
  }),
});

/** It replays nothing, and lets fields that it does not know pass. */
export function isKeptGame(value: unknown): value is KeptGame {
  return v.is(KEPT_GAME, value) && v.is(formatOf(value.data.kind)?.schema ?? v.never(), value.data);
}

/** A game that is checked by replaying it. */
export function keptGame<Data extends GameData>(
  entry: Omit<KeptGame, 'data' | 'preview'>,
  data: Data,
): KeptGame<Data> {
  const preview = formatOf(data.kind)?.replay(data);
  if (!preview) throw new RangeError(`No game is of the kind ${data.kind}.`);
  return { ...entry, isSeen: entry.isSeen && preview.isOver, data, preview };
}

export function isTouched({ data, preview }: KeptGame): boolean {
  return preview.isOver || Boolean(formatOf(data.kind)?.isTouched(data));
}

export function gamesOf<Kind extends GameData['kind']>(
  games: readonly KeptGame[],
  kind: Kind,
): KeptGame<Extract<GameData, { kind: Kind }>>[] {
  return games.filter((game): game is KeptGame<Extract<GameData, { kind: Kind }>> => game.data.kind === kind);
}
