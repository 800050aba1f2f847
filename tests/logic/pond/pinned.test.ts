import { expect, it } from 'vitest';
import { searchLayout } from '../../../src/logic/pond/generator/index.ts';
import { newPractice } from '../../../src/logic/pond/match.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { addDays } from '../days.ts';
import { afterMoves, LEVELS, opened } from './helpers.ts';

// Links and saves hold only a seed, so a change to anything here breaks them. Do not update these lightly.

const spelt = ({ frog, route }) => `${frog} ${route.join('')}`;

it('keeps a whole run', () => {
  expect(LEVELS.map((level) => spelt(start(42, level)))).toMatchInlineSnapshot(`
    [
      "a2 NESE",
      "a1 SESEWN",
      "e2 SWSNEWNW",
      "d5 ENWSWNWENE",
      "f1 WWSWEESEWWWS",
      "b6 EEENEWNEWNWNSE",
      "d7 EENWSNEWNSWSNNWN",
      "g5 WWSWWSNNWEESNWENNE",
      "b7 WNNESNWEENSESEWWNNNE",
      "b6 NNWSESEEESWESNNWWNEWNW",
      "g8 EWWNWWNENENNWNSESNESSEWS",
      "d8 WNESENWNWWSNNEESNWESEEESSS",
    ]
  `);
});

it('keeps unusual seeds', () => {
  const seeds = ['', 'Lily pond', 'étang', '🐸', 'x'.repeat(64)];
  expect(seeds.map((seed) => spelt(start(seed, 10)))).toMatchInlineSnapshot(`
    [
      "h5 NNNWSSWSSSESNEWWNSWNNW",
      "g3 WSSEWNNWNWSENSSWESESEE",
      "e8 WWNENNWNWENENESWSWEESS",
      "d7 NENENWSNEWWSEWSNWSSSWS",
      "g3 SSEWSWWWNESSWENNEWNENE",
    ]
  `);
});

it('keeps a week of plain daily ponds, for the games stored with them', () => {
  const days = [0, 1, 2, 3, 4, 5, 6].map((days) => addDays('2027-01-04', days));
  expect(days.map((day) => spelt(opened({ way: 'plainDaily', day, moves: '' }).pond))).toMatchInlineSnapshot(`
    [
      "e2 SESWWSNEWNWN",
      "d1 WWSSSENENWESES",
      "g7 WNNWWSNEWSNEEEEN",
      "a5 ENEEESWWSNEWNENWWW",
      "c7 ENENNESNNEWWSEWWNSSSSW",
      "b5 SESNNWNNEENSSWESNESESWSE",
      "g6 NNEWNNESWWSSEWWNSEWSEESENE",
    ]
  `);
});

it('keeps the next practice pond', () => {
  const state = opened(newPractice('42', 3));
  expect(afterMoves(state, state.pond.route).match.seed).toMatchInlineSnapshot(`"hmyw943s"`);
});

it('keeps the spare ponds', () => {
  expect([7, 12].map((level) => spelt(searchLayout('spare', level)))).toMatchInlineSnapshot(`
    [
      "g4 NSSWNEWNWSNNEWWN",
      "e2 WESESSWNSWNSSEWWNNWESNNWNN",
    ]
  `);
});
