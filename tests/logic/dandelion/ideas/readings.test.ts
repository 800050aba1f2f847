import { expect, test } from 'vitest';
import { Outlook } from '../../../../src/logic/dandelion/ideas/outlook.ts';
import { READERS } from '../../../../src/logic/dandelion/ideas/readings.ts';
import { cellsAt, start } from '../../../../src/logic/dandelion/meadow.ts';
import { words } from '../helpers.ts';

/** A board drawn as rows, with only these winds left. */
function drawn(mode, rows, left) {
  const blown = words('N NE E SE S SW W NW').filter(
    (wind) => mode !== 'basic' && !words(left).includes(wind),
  );
  const ground = [...rows.replaceAll(' ', '')];
  return { ...start({ mode, obstacles: [] }), ground, moves: blown.flatMap((wind) => ['a1', wind]) };
}

// East seeds c1, e1 and c3. South seeds c3 and a5, and north c1. Nothing seeds e5.
const ROWS = 'Fs.s. ssFss sF.ss sssss .sss.';
const classic = drawn('classic', ROWS, 'N E S');
const normal = drawn('normal', ROWS, 'N E S');
const basic = drawn('basic', 'F.Fss .ssss Fs.s. sssss sss..');
const expert = drawn('expert', `F.Fs... ${'sssssss '.repeat(5)} ssssss.`, 'N E');

test.each([
  ['aim', classic, -1, 'e5', ''],
  ['two-winds', classic, -3, 'e1 a5 e5', 'E S'],
  ['worst-gap', classic, -2, 'e5 e1', 'E'],
  ['count', classic, 0, 'e1 a5 e5', ''],
  ['hold-back', classic, 3, 'e1 a5 e5', 'E S'],
  ['strand', classic, 1, 'a5', 'S'],
  ['no-sweep', normal, 1, 'a5 e5', 'E'],
  ['save-one', normal, 1, 'e5', ''],
  ['cover-the-rest', normal, -3, 'e1 a5 e5', 'E S'],
  ['shelter', normal, -2, 'e5', 'E S'],
  ['never-one', normal, 1, 'c1 e1 c3 a5 e5', ''],
  ['sweep', normal, 1, 'c1 e1 c3', 'E'],
  ['share-lines', basic, 2, 'd5 e5', ''],
  ['room', basic, 3, 'a2 d5 e5', 'E'],
  ['big-gust', basic, -6, 'b1 a2 c3 e3 d5 e5', ''],
  ['take-spares', basic, -3, 'b1 a2 c3', ''],
  ['bloom', expert, 4, 'd1 e1 f1 g1', ''],
  ['starve', expert, -2, 'a1 c1', ''],
])('%s marks and counts what it says', (idea, meadow, score, cells, winds) => {
  const reading = READERS[idea](new Outlook(meadow));
  expect([reading.score, cellsAt(reading.places, meadow), reading.winds]).toEqual([
    score,
    words(cells),
    words(winds),
  ]);
});
