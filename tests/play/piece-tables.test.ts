// The tables of pieces whose gaps the compiler cannot see.
import { expect, it } from 'vitest';
import { FROG, PIECES, SIGNS } from '../../src/logic/pond/pieces.ts';
import { fromRows, parseRows } from '../../src/logic/pond/rows.ts';
import { hop } from '../../src/logic/pond/rules.ts';
import { TOOL_NAMES, TOOLS } from '../../src/play/pond/editor/stroke.ts';
import { EDITOR_KEYS, SIGN_KEY } from '../../src/play/pond/editor/wording.ts';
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

it('TOOLS paints every sign, and EDITOR_KEYS gives a digit for each tool', () => {
  expect(Object.values(TOOLS).flat().sort()).toEqual(EVERY_SIGN);
  expect(EDITOR_KEYS.map(([keys]) => keys)).toContain(`1 to ${TOOL_NAMES.length}`);
});

it('SIGN_KEY explains every sign', () => {
  expect(SIGN_KEY.flatMap(([signs]) => [...signs.replaceAll(' ', '')]).sort()).toEqual(EVERY_SIGN);
});
