// What the public functions check their arguments with.
import * as v from 'valibot';
import { quoted } from './words.ts';

type Fault = string | null | undefined | false;

/** The message for a value that breaks a rule. */
export const not =
  (rule: string) =>
  ({ input }: { input: unknown }) =>
    `${rule}, not ${quoted(input)}.`;

/** Passes unless `faultIn` has something to say. */
export const faultless = <Value>(faultIn: (value: Value) => Fault) =>
  v.rawCheck<Value>(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faultIn(dataset.value);
    if (message) addIssue({ message });
  });

/** A function that first holds each argument to its schema, and then all of them to `faultIn`. */
export function checked<Run extends (...args: never[]) => unknown>(
  run: Run,
  schemas: readonly v.GenericSchema[],
  faultIn?: (...args: Parameters<Run>) => Fault,
): Run {
  return ((...given) => {
    for (const [index, schema] of schemas.entries()) {
      const { issues } = v.safeParse(schema, given[index], { abortEarly: true });
      if (issues) throw new RangeError(issues[0].message);
    }
    // Whatever else `map` or the like hands over is dropped.
    const args = given.slice(0, schemas.length) as Parameters<Run>;
    const fault = faultIn?.(...args);
    if (fault) throw new RangeError(fault);
    return run(...args);
  }) as Run;
}
