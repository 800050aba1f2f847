import { DANDELION_RULEBOOK } from './dandelion/rulebook.ts';
import { EDITOR_RULEBOOK } from './editor/saved.ts';
import { GARDEN_RULEBOOK } from './garden/rulebook.ts';
import { POND_RULEBOOK } from './pond/rulebook.ts';
import type { Codes, Format, Rulebook } from './rulebook.ts';
import { formatDay } from './say.ts';

const GAMES = [DANDELION_RULEBOOK, POND_RULEBOOK, GARDEN_RULEBOOK, EDITOR_RULEBOOK] as const;

export const RULEBOOKS: readonly Rulebook[] = GAMES;

type Listed = (typeof GAMES)[number];
type Each<Part extends string, Game = Listed> = Game extends Record<Part, infer Found> ? Found : never;
type All<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer Both) => void
  ? Both
  : never;
type DataOf<Some> = Some extends Format<infer Data> ? Data : never;
type CodedOf<Some> = Some extends Codes<infer Coded> ? Coded : never;

/** Any game, as it is saved. */
export type GameData = DataOf<Each<'format'>>;
/** Any game, as a code gives it. */
export type CodedGame = CodedOf<Each<'codes'>>;

/** Every game's settings, records or ready jobs, as one table. */
export function gathered<Part extends 'settings' | 'records' | 'readyJobs'>(part: Part): All<Each<Part>> {
  return Object.assign({}, ...RULEBOOKS.map((rulebook) => rulebook[part]));
}

/** Undefined for a kind that only a later release knows. */
export function formatOf(kind: unknown): Format<GameData> | undefined {
  return RULEBOOKS.find((rulebook) => rulebook.kind === kind)?.format as Format<GameData> | undefined;
}

/** Readies the worker. A first date also loads the browser's locales, which is slow, and which the page shares. */
const WAKE = { wake: (): string => formatDay('2000-01-01', { dateStyle: 'long' }) };

export const READY_JOBS = gathered('readyJobs');

/** Whatever runs in the worker. */
export type Jobs = All<Awaited<ReturnType<Each<'jobs'>>>> & typeof READY_JOBS & typeof WAKE;

export async function loadJobs(): Promise<Jobs> {
  return Object.assign({}, WAKE, READY_JOBS, ...(await Promise.all(RULEBOOKS.map(({ jobs }) => jobs?.()))));
}

/** Those among which `name` is, with no more loaded than it needs. */
export async function jobsWith(name: keyof Jobs): Promise<Jobs> {
  return name in READY_JOBS ? (READY_JOBS as Jobs) : loadJobs();
}
