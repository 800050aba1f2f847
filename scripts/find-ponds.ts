// Prints candidates for the Journey: `tsx scripts/find-ponds.ts MOTIF[,MOTIF…] [CLIMBS] [SEED]`.

import { rowsOf } from '../src/logic/pond/drawing.ts';
import { fromRows } from '../src/logic/pond/rows.ts';
import { routes } from '../src/logic/pond/search/routes.ts';
import { type Candidate, climb, SYMMETRIES } from '../src/logic/pond/setter/climb.ts';
import { createRandom } from '../src/logic/random.ts';
import { DECOYS } from './journey/decoys.ts';
import { DEEP_IDEAS } from './journey/deep.ts';
import { FLOWERS } from './journey/flowers.ts';
import { STREAMS } from './journey/streams.ts';
import { TURTLES_AND_MIXES } from './journey/turtles.ts';

const MOTIFS = { ...STREAMS, ...FLOWERS, ...TURTLES_AND_MIXES, ...DECOYS, ...DEEP_IDEAS };
const SHOWN = 5;
const COLUMN = 26;

/** The route comes last, so that it can be covered up. */
function linesOf({ study, score }: Candidate): string[] {
  const depths = study.strides.map(({ wrong }) =>
    wrong.length > 0 ? Math.max(...wrong.map(({ depth }) => depth)) : '-',
  );
  return [
    ...rowsOf(study.signs).map((row) => [...row].join(' ')),
    `${score.toFixed(1)}; 1 in ${study.odds}`,
    depths.join(''),
    routes(fromRows(rowsOf(study.signs)), 1)[0],
  ];
}

const [list = '', climbs = '8', seed = ''] = process.argv.slice(2);
const names = list.split(',');
if (!names.every((name) => Object.hasOwn(MOTIFS, name)) || !/^[1-9]\d*$/.test(climbs)) {
  console.error(
    `Give motifs, then a number of climbs and a seed. The motifs are ${Object.keys(MOTIFS).join(', ')}.`,
  );
  process.exit(1);
}

for (const name of names) {
  const found = Array.from({ length: Number(climbs) }, (_, index) =>
    climb(MOTIFS[name], SYMMETRIES[index % SYMMETRIES.length], createRandom(name, seed, index)),
  ).filter((candidate) => candidate !== null);
  const columns = found
    .sort((a, b) => b.score - a.score)
    .slice(0, SHOWN)
    .map(linesOf);
  console.log(`\n${name}: ${found.length} of ${climbs} climbs found one`);
  for (const line of columns[0]?.keys() ?? []) {
    console.log(
      columns
        .map((lines) => lines[line].padEnd(COLUMN))
        .join('')
        .trimEnd(),
    );
  }
}
