import { getDotPath, safeParse } from 'valibot';
import { type Progress, VERSION } from './progress.ts';
import {
  BEST_RUN,
  DAILY_POND,
  DAY,
  GAMES,
  LESSON,
  LEVEL,
  PUZZLE_NUMBER,
  type Schema,
  type Schemas,
  SETTINGS,
} from './schema.ts';

export interface Recovery {
  readonly progress: Progress;
  /** The first thing wrong, and where. Null if the whole save is sound. */
  readonly fault: string | null;
  readonly isNewer: boolean;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks a save part by part. An unsound part comes from `known`, and an unsound entry in a list is dropped. */
export function recover(data: unknown, known: Progress): Recovery {
  let fault: string | null = null;

  const at = (path: string): unknown =>
    path.split('.').reduce((value, key) => (isObject(value) ? value[key] : undefined), data);

  function blame(path: string, value: unknown): void {
    fault ??= `${path} is ${value === undefined ? 'missing' : 'not valid'}.`;
  }

  function checked<Value>(path: string, value: unknown, schema: Schema<Value>): Value[] {
    const result = safeParse(schema, value, { abortEarly: true });
    if (result.success) return [result.output];
    const [issue] = result.issues;
    if (issue.type === 'raw_check') fault ??= `${path}: ${issue.message}`;
    blame([path, getDotPath(issue)].filter(Boolean).join('.'), issue.input);
    return [];
  }

  function part<Value>(path: string, schema: Schema<Value>, fallback: Value): Value {
    // What is already known needs no second check, which spares a game its replay.
    if (isSame(at(path), fallback)) return fallback;
    const [value = fallback] = checked(path, at(path), schema);
    return value;
  }

  function section<Section>(name: string, schemas: Schemas<Section>, fallback: Section): Section {
    const keys = Object.keys(schemas) as (keyof Section & string)[];
    const entries = keys.map((key) => [key, part(`${name}.${key}`, schemas[key], fallback[key])]);
    return Object.fromEntries(entries);
  }

  function list<Item>(
    path: string,
    schema: Schema<Item>,
    fallback: readonly Item[],
    items = at(path),
  ): Item[] {
    if (Array.isArray(items)) return [...new Set(items.flatMap((item) => checked(path, item, schema)))];
    blame(path, at(path));
    return [...fallback];
  }

  const version = at('version');
  if (version !== VERSION) blame('version', version);
  const { records } = known;
  const ponds = at('records.dailyPonds');
  const pondEntries = isObject(ponds) && Object.entries(ponds);
  const progress: Progress = {
    version: VERSION,
    settings: section('settings', SETTINGS, known.settings),
    lessons: list('lessons', LESSON, known.lessons),
    records: {
      bestRun: part('records.bestRun', BEST_RUN, records.bestRun),
      highestLevel: part('records.highestLevel', LEVEL, records.highestLevel),
      puzzles: list('records.puzzles', PUZZLE_NUMBER, records.puzzles),
      dailyPuzzles: list('records.dailyPuzzles', DAY, records.dailyPuzzles),
      dailyPonds: Object.fromEntries(
        list('records.dailyPonds', DAILY_POND, Object.entries(records.dailyPonds), pondEntries),
      ),
    },
    games: section('games', GAMES, known.games),
  };
  return { progress, fault, isNewer: Number.isInteger(version) && Number(version) > VERSION };
}

/** It goes only as deep as the known value, however deeply the other is nested. */
function isSame(value: unknown, known: unknown): boolean {
  if (Array.isArray(known)) {
    return (
      Array.isArray(value) && value.length === known.length && known.every((item, at) => item === value[at])
    );
  }
  if (!isObject(known)) return value === known;
  return isObject(value) && Object.keys(known).every((key) => isSame(value[key], known[key]));
}
