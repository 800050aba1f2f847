import * as v from 'valibot';
import { isDay } from '../calendar.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const COUNT = wholeNumber(0);
export const DAY = v.custom<string>(isDay);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One setting or record: how it is read from a save, and how two of it become one. */
export interface Field<Value> {
  readonly initial: Value;
  /** All of it that is sound, or undefined if nothing is. */
  read(value: unknown): Value | undefined;
  join(held: Value, added: Value): Value;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;

/** The settings or records that some fields describe. */
export type Section<Some> = {
  readonly [Name in keyof Some]: Some[Name] extends Field<infer Value> ? Value : never;
};

/** By default the newer value wins. */
export function single<Value>(
  schema: Schema<Value>,
  initial: NoInfer<Value>,
  join: Field<NoInfer<Value>>['join'] = (_, added) => added,
): Field<Value> {
  return { initial, join, read: (value) => (v.is(schema, value) ? (value as Value) : undefined) };
}

export function setOf<Item>(schema: Schema<Item>): Field<readonly Item[]> {
  return {
    initial: [],
    join: (held, added) => [...new Set([...held, ...added])],
    read: (value) =>
      Array.isArray(value) ? value.filter((item): item is Item => v.is(schema, item)) : undefined,
  };
}

/** By default a key's first value stands. */
export function mapOf<Value>(
  keys: Schema<string>,
  values: Schema<Value>,
  better: (held: Value, added: Value) => Value = (held) => held,
): Field<Readonly<Record<string, Value>>> {
  return {
    initial: {},
    join(held, added) {
      const joined = Object.entries(added).map(([key, value]) => [
        key,
        Object.hasOwn(held, key) ? better(held[key], value) : value,
      ]);
      return { ...held, ...Object.fromEntries(joined) };
    },
    read(value) {
      if (!isObject(value)) return undefined;
      const sound = Object.entries(value).filter(([key, item]) => v.is(keys, key) && v.is(values, item));
      return Object.fromEntries(sound) as Record<string, Value>;
    },
  };
}

/** Each field's value as far as it is sound, and otherwise its initial one. */
export function sectionOf<Some extends Fields>(fields: Some, find: (name: string) => unknown): Section<Some> {
  const values = Object.entries(fields).map(([name, field]) => {
    const found = find(name);
    return [name, found === undefined ? field.initial : (field.read(found) ?? field.initial)];
  });
  return Object.fromEntries(values);
}
