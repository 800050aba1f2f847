import { expect, test } from 'vitest';
import { after } from '../../src/logic/dandelion/rules.ts';
import { SCHOOL } from '../../src/logic/dandelion/school/index.ts';
import { allCells, CARDINALS, DIRECTIONS, ray } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { hopAlong } from '../../src/logic/pond/pond.ts';
import { fromRows, toRows } from '../../src/logic/pond/rows.ts';
import { openDesign } from '../../src/play/pond/editor/launch.ts';
import { dandelionWorksheets, pondWorksheets } from '../../src/play/worksheets/catalogue.ts';
import { pondProblems, puzzleProblems } from '../../src/play/worksheets/problems.ts';
import { QUESTIONS } from '../../src/play/worksheets/questions.ts';
import { World } from './world.ts';

const pick = (menu, ...labels) =>
  labels.reduce(({ options }, label) => options.find((option) => option.label === label).value, menu);

const ordersIn = (menu) => menu.options?.flatMap(({ value }) => ordersIn(value)) ?? [menu];

const pondMenu = () => pondWorksheets(new World().open().app);

test('every pond of the Journey and every puzzle is on a sheet of six', () => {
  const ponds = ordersIn(pick(pondMenu(), 'Journey')).map(({ matches }) =>
    matches.map(({ water, number }) => `${water}-${number}`),
  );
  const puzzles = ordersIn(pick(dandelionWorksheets(), 'Puzzles')).map(({ numbers }) => numbers);
  for (const six of [...ponds, ...puzzles]) expect(new Set(six).size).toBe(6);
  expect(new Set(ponds.flat()).size).toBe(JOURNEY.flatMap((water) => water.ponds).length);
  expect(new Set(puzzles.flat()).size).toBe(SCHOOL.flatMap((chapter) => chapter.puzzles).length);
});

test.each([
  ['Journey', JOURNEY[5].name, '1–6'],
  ['New ponds', '3', 'B'],
])('%s, %s: each code opens the pond printed, and its answer clears it', (...labels) => {
  const problems = pondProblems(pick(pondMenu(), ...labels).matches);
  expect(new Set(problems.map(({ rows }) => rows.join())).size).toBe(6);
  for (const { code, rows, answer } of problems) {
    expect(toRows(new World().open().enter(code).session.state.pond)).toEqual(rows);
    expect(hopAlong(fromRows(rows), answer.routes[0].slice(1)).status).toBe('cleared');
  }
});

test('a pond of one’s own is printed, and says if it has no route', () => {
  const tab = new World().open();
  expect(pick(pondWorksheets(tab.app), 'My ponds').options).toEqual([]);
  const rows = ['o@o', '.o.', '...'];
  tab.do((_, app) => openDesign(app, rows, 'Fork'));
  const [{ matches }] = ordersIn(pick(pondWorksheets(tab.app), 'My ponds'));
  expect(pondProblems(matches)).toMatchObject([{ rows, answer: { verdict: 'none' } }]);
});

test('each puzzle’s code opens the position printed, and its answer plays out to a win', () => {
  for (const { code, meadow, answer } of puzzleProblems([1, 2, 4, 5])) {
    expect(new World().open().enter(code).session.meadow).toEqual(meadow);
    expect(after(meadow, answer.line).winner).toBe(meadow.turn);
  }
});

test.each([
  ['classic', 5, DIRECTIONS, 'c3'],
  ['scored', 7, DIRECTIONS, 'd4'],
  ['basic', 5, CARDINALS, 'c3'],
])('the answer on a flower’s reach in %s is right', (mode, size, winds, middle) => {
  const reach = (cell) => winds.flatMap((wind) => ray(cell, wind, size)).length;
  const edge = allCells(size).filter((cell) => cell[0] === 'a');
  const [[, answer]] = QUESTIONS[mode];
  expect(answer.match(/\d+/g).map(Number)).toEqual([...new Set([middle, ...edge].map(reach))]);
});
