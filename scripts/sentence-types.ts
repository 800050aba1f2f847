// Writes the values that each English sentence takes as a type, so that the compiler finds a missing one.
import { writeFileSync } from 'node:fs';
import ENGLISH from '../src/assets/lang/en.json' with { type: 'json' };
import { valuesIn } from './sentences.ts';

const lines = Object.entries<string>(ENGLISH).flatMap(([key, text]) => {
  const values = Object.entries(valuesIn(text)).map(([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? [`  '${key}': { ${values.join('; ')} };\n`] : [];
});

writeFileSync(
  new URL('../src/assets/lang/values.ts', import.meta.url),
  `// Written by scripts/sentence-types.ts.\nexport interface Values {\n${lines.join('')}}\n`,
);
