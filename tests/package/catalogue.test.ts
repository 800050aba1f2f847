import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import ENGLISH from '../../src/assets/lang/en.json' with { type: 'json' };

const PATHS = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) =>
  path.replaceAll('\\', '/'),
);
const read = (path) => readFileSync(`src/${path}`, 'utf8');

// The compiler finds a key that is missing. These find the opposite faults, which cost weight and translation.
test('every sentence is used', () => {
  const code = PATHS.filter((path) => /\.(tsx?|json)$/.test(path) && !path.startsWith('assets/lang/')).map(
    read,
  );
  const used = new Set(code.flatMap((text) => text.match(/(?<=['"`])[\w.-]+(?=['"`])/g) ?? []));
  expect(Object.keys(ENGLISH).filter((key) => !used.has(key))).toEqual([]);
});

test('no key is defined twice, which JSON would pass over in silence', () => {
  const keys = read('assets/lang/en.json').match(/(?<=(?:^|{)\s*")[\w.-]+(?="\s*:)/gm) ?? [];
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  expect(keys).toHaveLength(Object.keys(ENGLISH).length);
});
