import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { STOPS } from '../../src/logic/garden/campaign.ts';
import { outlookOf, straysOf } from '../../src/logic/garden/outlook.ts';
import { after, start } from '../../src/logic/garden/rules.ts';
import { FORMAT, newGarden } from '../../src/logic/garden/saved.ts';
import { winningMoves } from '../../src/logic/garden/solver.ts';
import { design } from '../logic/garden/helpers.ts';
import { World } from './world.ts';

const plant = (tab, cells) => tab.do((session) => cells.split(' ').map((cell) => session.plant(cell)));
const hint = (tab) => tab.do((session) => session.hint()).session;

function solve(tab) {
  while (!tab.session.garden.ending) plant(tab, winningMoves(tab.session.garden)[0]);
  return tab.wait();
}

test('the door leads to the first garden, and one press after each win through all 48 to Versus', () => {
  const tab = new World().open().play('Gardens');
  for (const { id } of STOPS) {
    expect(tab.session.data.id).toBe(id);
    const { steps } = solve(tab).session.results;
    expect(steps.length).toBeLessThanOrEqual(3);
    tab.choose(steps[0].label);
  }
  expect(tab.app.screen).toBe('versus');
  expect(tab.records.gardensUnaided).toHaveLength(48);
  expect(tab.home().door('Gardens')).toMatchObject({ line: '48 of 48 solved', share: 1 });
  expect(tab.play('Gardens').app.screen).toBe('gardens');
});

test('the door continues a garden through a reload, and a daily does not take it over', () => {
  const tab = plant(new World().open().enter('garden/1-8'), 'c3');
  plant(tab.enter('garden/2027-03-08'), 'a1');
  expect(tab.reload().play('Gardens').session.garden.moves).toEqual(['c3', 'N']);
});

test('a loss marks what was left, keeps the game open and is undone for nothing', () => {
  const tab = plant(new World().open().enter('garden/1-1'), 'c3').wait();
  for (const { session } of [tab, tab.reload()]) {
    expect(session.marking.cells).toEqual(['a3', 'b3']);
    expect(session.note.text).toBe('2 cells are still bare.');
  }
  expect(plant(tab, 'a3').session.garden.moves).toEqual(['c3', 'E']);
  tab.do((session) => session.note.action.run());
  expect(solve(tab).records.gardensUnaided).toEqual(['1-1']);
  tab.do((session) => session.undo());
  expect(tab.session.garden.status).toBe('won');
});

test('an undo while the last gust blows drops its verdict', () => {
  const tab = plant(new World().open().enter('garden/3-1'), 'a1').do((session) => session.undo());
  expect(tab.wait().session).toMatchObject({ marking: null, note: { tone: 'lesson' } });
});

test('hints give the idea, a cell with its gust, then the flower, and cost the star even after leaving', () => {
  const tab = new World().open().enter('garden/1-5');
  expect(hint(tab).note.text).toBe(STOPS[4].garden.idea);
  expect(hint(tab).marking.clue).toEqual({ cell: 'a4', gust: 0, direction: 'NW' });
  expect(hint(tab).marking).toEqual({ kind: 'flower', cells: ['b5'] });
  expect(hint(plant(tab, 'b5')).marking.clue).toEqual({ cell: 'e4', gust: 1, direction: 'NE' });
  expect(hint(plant(tab, 'c5 d5')).note.text).toBe('It cannot be won from here. Undo 2 flowers.');
  tab.do((session) => session.note.action.run());
  expect(tab.session.garden.moves).toEqual(['b5', 'NW']);
  solve(tab.home().enter('garden/1-5'));
  expect(tab.records).toMatchObject({ gardensSolved: ['1-5'], gardensUnaided: [] });
  expect(solve(tab.enter('garden/1-5')).records.gardensUnaided).toEqual(['1-5']);
});

test('a hint that a move overtakes is neither shown nor counted', () => {
  const tab = new World().open().enter('garden/1-5');
  tab.session.hint();
  expect(plant(tab, 'b5').session).toMatchObject({ marking: null, data: { hints: 0 } });
});

test('Wind picks the gust that wins', () => {
  expect(plant(new World().open().enter('garden/6-2'), 'a1').session.garden.moves).toEqual(['a1', 'W']);
  expect(plant(new World().open().enter('garden/6-2'), 'c1').session.garden.moves).toEqual(['c1', 'E']);
});

test('a daily is made once, in the worker, and keeps the streak only on its day', () => {
  const world = new World();
  world.today = '2027-03-08';
  const tab = world.open().enter('garden/2027-03-08');
  expect(hint(tab).marking.cells.length).toBeGreaterThan(0);
  solve(tab.reload()).choose('Today’s puzzles');
  expect(tab.enter('garden/2027-03-08').session.isAtResults).toBe(true);
  expect(tab.jobsDone.filter((name) => name === 'dailyGarden')).toHaveLength(1);
  solve(tab.enter('garden/2027-03-09'));
  expect(tab.records.dailyGardens).toEqual({ '2027-03-08': { hints: 1, retries: 0 } });
  expect(Object.keys(tab.records.offDayGardens)).toEqual(['2027-03-09']);
  world.midnight();
  expect(Object.keys(solve(tab.enter('garden/2027-03-09')).records.dailyGardens)).toHaveLength(2);
});

test('a second tab follows moves and undos', () => {
  const world = new World();
  const one = plant(world.open().enter('garden/1-8'), 'c3');
  const other = world.open().play('Gardens');
  plant(one, 'c5').do((session) => session.restart());
  world.deliver();
  expect(other.session.garden.moves).toEqual([]);
  expect(other.games).toHaveLength(1);
});

test('codes go there and back, and a wrong one says what is allowed', () => {
  for (const code of ['garden/2-5', 'garden/2027-03-10']) expect(makeCode(parseCode(code).game)).toBe(code);
  for (const code of ['garden/7-1', 'garden/1-9', 'garden/0-0', 'garden/2027-02-30', 'garden/x']) {
    expect(parseCode(code).reason).toContain('6 chapters of 8');
  }
});

test('a save with moves that cannot be is refused', () => {
  const data = newGarden('1-2', STOPS[1].garden);
  for (const moves of [['a1'], ['a1', 'N'], ['d1', 'S']]) {
    expect(() => FORMAT.replay({ ...data, moves })).toThrow(RangeError);
  }
});

describe('a preview', () => {
  const seen = (drawn, cell) =>
    outlookOf(start(drawn), cell).map(
      ({ to, result, gust, isSure }) => `${to} ${result} ${gust}${isSure ? '' : '?'}`,
    );

  test('follows every gust to come, through blooms, up to rocks and onto picnics', () => {
    expect(seen(design('.s# ..~ xs~', 'E S', { blooms: true }), 'a1')).toEqual([
      'b1 bloomed 0',
      'c1 blocked 0',
      'a2 seeded 1',
      'b2 seeded 1',
      'b3 bloomed 1',
      'a3 picnic 1',
    ]);
  });

  test('is sure only of what happens whatever Wind picks', () => {
    expect(seen(design('..~ .~~ ~~~', 'E|S S'), 'a1')).toEqual([
      'b1 seeded 0?',
      'a2 seeded 1',
      'a2 seeded 0',
    ]);
  });

  test('leaves out the last gust where the last cell must be planted', () => {
    expect(seen(design('..~ .~~ ~~~', 'E S', { goal: 'last-cell' }), 'a1')).toEqual(['b1 seeded 0']);
  });

  test('shows no gust after the bed is full', () => {
    expect(seen(design('.x~ ~~~ ~~~', 'E'), 'a1')).toEqual([]);
  });

  test('gives way to the seed that spoilt a picnic', () => {
    const lost = after(start(design('..x ~~~ ~~~', 'E')), ['a1', 'E']);
    expect([outlookOf(lost), straysOf(lost)]).toMatchObject([[], [{ from: 'a1', to: 'c1' }]]);
  });
});
