// The tables of pieces whose gaps the compiler cannot see.
import { expect, it } from 'vitest';
import { FROG, PIECES, SIGNS } from '../../src/logic/pond/pieces.ts';
import { fromRows, parseRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { PAINTS } from '../../src/play/editor/stroke.ts';
import { describeCell } from '../../src/ui/pond/pieces.tsx';

const EVERY_SIGN = [...SIGNS, FROG].sort();

it.each(SIGNS.filter((sign) => PIECES[sign].isAfloat))('a label names the frog on %s', (sign) => {
  const { state } = hop(fromRows([`@${sign}o`, '...', '...']), 'E');
  expect(describeCell(state, 'b1')).toMatch(/^frog/);
});

it.each(SIGNS)('%s survives being pasted', (sign) => {
  const rows = [`@o${sign}`, '...', '...'];
  expect(parseRows(rows.join(' '))).toEqual({ ok: true, rows });
});

it('the editor paints every sign', () => {
  expect(
    Object.values(PAINTS)
      .flatMap(({ signs }) => signs)
      .sort(),
  ).toEqual(EVERY_SIGN);
});
