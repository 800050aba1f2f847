import { IntlMessageFormat } from 'intl-messageformat';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

export const partsOf = (text: string): Part[] =>
  new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst();

/** The named values of an ICU message, each with the type that it must have. */
export function valuesIn(text: string): Record<string, string> {
  const types: Record<string, string> = {};
  const visit = (part: Part): void => {
    // Literal text is type 0, and a plural's `#` has no name.
    if (part.type === 0 || !('value' in part)) return;
    if ('pluralType' in part || 'style' in part) types[part.value] = 'number';
    else if ('options' in part) types[part.value] ??= 'string | boolean';
    else types[part.value] ??= 'string | number';
    if ('options' in part) for (const option of Object.values(part.options)) option.value.forEach(visit);
  };
  partsOf(text).forEach(visit);
  return types;
}
