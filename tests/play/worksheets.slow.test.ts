import { describe, expect, test } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { toRows as meadowRows } from '../../src/logic/dandelion/meadow.ts';
import { PUZZLE_COUNT } from '../../src/logic/dandelion/puzzles/numbered.ts';
import { after } from '../../src/logic/dandelion/rules.ts';
import { solvePuzzles } from '../../src/logic/dandelion/worksheet.ts';
import { STOPS } from '../../src/logic/garden/campaign.ts';
import { isUnsure } from '../../src/logic/garden/design.ts';
import { winningMoves } from '../../src/logic/garden/solver.ts';
import { allCells, CARDINALS, DIRECTIONS, makeCell, ray } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { hopAlong } from '../../src/logic/pond/pond.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { openDrawing } from '../../src/play/editor/launch.ts';
import { DANDELION_PAPER } from '../../src/ui/dandelion/paper.tsx';
import { GARDEN_PAPER } from '../../src/ui/garden/paper.tsx';
import { POND_PAPER } from '../../src/ui/pond/paper.tsx';
import { LineBoard } from '../../src/ui/print/line-art.tsx';
import { Code, Figure } from '../../src/ui/print/paper.tsx';
import { World } from './world.ts';

const PAPERS = [POND_PAPER, GARDEN_PAPER, DANDELION_PAPER];

/** The props of each use of a component within some markup. */
function uses(type, node) {
  if (Array.isArray(node)) return node.flatMap((child) => uses(type, child));
  if (!node?.props) return [];
  return node.type === type ? [node.props] : uses(type, [node.props.board, node.props.children]);
}

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join(' ');
  return node?.props ? textOf(node.props.children) : node || '';
}

/** Every worksheet that lies behind these answers to the dialog's questions. */
function sheets(labels, tab = new World().open()) {
  const leaves = (branch) => branch.branches?.flatMap(leaves) ?? [branch];
  const top = { branches: PAPERS.flatMap((paper) => paper.worksheets(tab.app)) };
  const chosen = labels.reduce(({ branches }, label) => branches.find((each) => each.label === label), top);
  const made = [];
  for (const { make } of leaves(chosen)) make((sheet) => made.push(sheet));
  tab.think();
  return made;
}

/** Each problem of a sheet, opened by its code, with its printed rows and its answer's board. */
function problemsOf({ questions, answers }) {
  const answered = uses(LineBoard, answers);
  return uses(Figure, questions).map(({ board, children }, index) => ({
    tab: new World().open().enter(makeCode(uses(Code, children)[0].game)),
    rows: board.props.rows,
    answer: answered[index],
  }));
}

/** The cells that an answer numbers, in the order of their numbers. */
function numberedCells({ children }) {
  const cells = [];
  for (const { props } of children) {
    const [x, y] = props.transform.match(/\d+/g).map((at) => (at - 10) / 20);
    for (const number of textOf(props.children).match(/\d+/g)) cells[number - 1] = makeCell({ x, y });
  }
  return cells;
}

test.each([
  ['Journey', JOURNEY.flatMap(({ ponds }) => ponds).length],
  ['Gardens', STOPS.length],
])('all of %s is on sheets of six', (label, count) => {
  const codes = sheets([label]).map(({ questions }) =>
    uses(Code, questions).map(({ game }) => makeCode(game)),
  );
  for (const six of codes) expect(new Set(six).size).toBe(6);
  expect(new Set(codes.flat()).size).toBe(count);
});

describe('each code opens what is printed, and its answer wins', () => {
  test.each([[['Journey', JOURNEY[5].name, '1–6']], [['New ponds', '3', 'B']]])('%j', (labels) => {
    const problems = sheets(labels).flatMap(problemsOf);
    expect(new Set(problems.map(({ rows }) => `${rows}`)).size).toBe(6);
    for (const { tab, rows, answer } of problems) {
      expect(tab.session.game.preview.rows).toEqual(rows);
      expect(hopAlong(fromRows(rows), numberedCells(answer)).status).toBe('cleared');
    }
  });

  test('in the gardens, as far as Wind has no choice', () => {
    for (const { tab, rows, answer } of sheets(['Gardens']).flatMap(problemsOf)) {
      expect(tab.session.game.preview.rows).toEqual(rows);
      for (const cell of numberedCells(answer)) {
        expect(winningMoves(tab.session.garden)).toContain(cell);
        tab.do((session) => session.plant(cell)).wait();
      }
      const { status, design } = tab.session.garden;
      if (!design.forecast.some(isUnsure)) expect(status).toBe('won');
    }
  });

  test('in the School’s puzzles', () => {
    const printed = sheets(['Wind puzzles']).flatMap(problemsOf);
    const numbers = [...new Set(printed.map(({ tab }) => tab.session.data.match.puzzle.id))];
    expect(numbers).toHaveLength(PUZZLE_COUNT);
    for (const { tab, rows } of printed) expect(meadowRows(tab.session.meadow)).toEqual(rows);
    for (const { meadow, line } of solvePuzzles([1, 2, 4, 5]))
      expect(after(meadow, line).winner).toBe(meadow.turn);
  });
});

test('a pond of one’s own is printed, and says if it has no route', () => {
  const tab = new World().open();
  expect(sheets(['My ponds'], tab)).toEqual([]);
  const rows = ['o@o', '.o.', '...'];
  tab.do((_, app) => openDrawing(app, rows, 'Fork'));
  const [{ questions }] = sheets(['My ponds'], tab);
  expect(uses(Figure, questions)).toMatchObject([{ name: '1. Fork', board: { props: { rows } } }]);
  expect(textOf(questions)).toContain('No route');
});

test.each([
  ['Classic', 5, DIRECTIONS, 'c3'],
  ['Scored', 7, DIRECTIONS, 'd4'],
  ['Basic', 5, CARDINALS, 'c3'],
])('the answer on a flower’s reach in %s is right', (mode, size, winds, middle) => {
  const reach = (cell) => winds.flatMap((wind) => ray(cell, wind, size)).length;
  const edge = allCells(size).filter((cell) => cell[0] === 'a');
  const [first] = uses('li', sheets(['Blank boards', mode])[0].answers);
  expect(textOf(first.children).match(/\d+/g).map(Number)).toEqual([
    ...new Set([middle, ...edge].map(reach)),
  ]);
});
