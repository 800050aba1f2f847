import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { valuesIn } from '../../scripts/sentences.ts';
import ENGLISH from '../../src/assets/lang/en.json' with { type: 'json' };

const FOLDER = 'src/assets/lang';
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

/** Each `select` of a message with its cases, such as `side wind`. A misspelt case would silently give `other`. */
function casesIn(text) {
  const visit = (part) =>
    Object.entries(part.options ?? {}).flatMap(([name, { value }]) => [
      ...('pluralType' in part ? [] : [`${part.value} ${name}`]),
      ...value.flatMap(visit),
    ]);
  return [
    ...new Set(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst().flatMap(visit)),
  ];
}

const shapeOf = (text) => [...Object.keys(valuesIn(text)), ...casesIn(text)].sort().join();

test.each(FILES)('%s has every key, each with the same values and cases as in English', (name) => {
  const sentences = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const keys = [...new Set([...Object.keys(ENGLISH), ...Object.keys(sentences)])];
  const isFaulty = (key) =>
    !ENGLISH[key] || !sentences[key] || shapeOf(sentences[key]) !== shapeOf(ENGLISH[key]);
  expect(keys.filter(isFaulty)).toEqual([]);
  // In ICU a straight apostrophe before a brace hides the value that follows.
  expect(keys.filter((key) => sentences[key].includes("'"))).toEqual([]);
});
