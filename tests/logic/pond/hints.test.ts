import { describe, expect, it } from 'vitest';
import { allCells } from '../../../src/logic/grid.ts';
import { reachable } from '../../../src/logic/pond/position.ts';
import { start } from '../../../src/logic/pond/run.ts';
import { mistakeOf } from '../../../src/logic/pond/search/hints.ts';
import { createRandom } from '../../../src/logic/random.ts';
import { sampleOr } from '../../full.ts';
import { afterHops, alongRoute, drawn, hintFor, LEVELS } from './helpers.ts';
import { countRoutes, neighboursOf, padOf } from './plain-solver.ts';

const LONGEST_TEXT = 130;

const waysInto = (cell, { frog, pads }) =>
  neighboursOf(padOf(cell), new Set([frog, ...pads].map(padOf))).length;

/** Each flaw as a player would check it on the board. */
const IS_SHOWN = {
  'no-way-in': (cells, { pads }) => cells.length === 1 && IS_SHOWN.split(cells, { pads }),
  'two-ends': (cells, pond) => new Set(cells).size === 2 && cells.every((cell) => waysInto(cell, pond) === 1),
  split(cells, { pads }) {
    const rest = new Set(pads.filter((pad) => !cells.includes(pad)).map(padOf));
    return rest.size > 0 && cells.every((cell) => neighboursOf(padOf(cell), rest).length === 0);
  },
};
const WORDS = { 'no-way-in': '(all alone|about to sink)', 'two-ends': 'both of these', split: 'cut in two' };
const WAYS = { N: 'north', E: 'east', S: 'south', W: 'west' };

function isInPieces(pads) {
  const joined = new Set([padOf(pads[0])]);
  for (const pad of joined)
    for (const other of neighboursOf(pad, new Set(pads.map(padOf)))) joined.add(other);
  return joined.size < pads.length;
}

function failsWithin(pond, hops) {
  const ends = pond.pads.filter((pad) => waysInto(pad, pond) === 1);
  if (pond.status === 'lost' || ends.length > 1 || isInPieces(pond.pads)) return true;
  return (
    hops > 0 && reachable(pond).every(({ direction }) => failsWithin(afterHops(pond, direction), hops - 1))
  );
}

function checkRefutation(pond, { direction, to, path, forced, flaw, cells, text }) {
  let after = afterHops(pond, direction);
  expect([after.frog, countRoutes(after), failsWithin(after, path.length)]).toEqual([to, 0, true]);
  let hadChoice = false;
  for (const cell of path) {
    hadChoice ||= reachable(after).length > 1;
    after = afterHops(after, reachable(after).find((hop) => hop.to === cell).direction);
  }
  expect(forced).toBe(!hadChoice);
  expect(cells.length > 0 && cells.every((cell) => after.pads.includes(cell))).toBe(true);
  expect(IS_SHOWN[flaw](cells, after), text).toBe(true);
  expect(text.toLowerCase()).toMatch(new RegExp(`^hopping ${WAYS[direction]} .*${WORDS[flaw]}`));
  expect(text.length).toBeLessThanOrEqual(LONGEST_TEXT);
}

function checkHint(pond) {
  const hint = hintFor(pond);
  const wrong = reachable(pond).filter(({ direction }) => countRoutes(afterHops(pond, direction)) === 0);
  expect(countRoutes(afterHops(pond, hint.direction))).toBeGreaterThan(0);
  expect(reachable(pond)).toContainEqual({ direction: hint.direction, to: hint.to });
  expect(hint.others).toMatchObject(wrong);
  expect(hint.text.length).toBeLessThanOrEqual(LONGEST_TEXT);
  for (const other of hint.others) checkRefutation(pond, other);
  return hint.others;
}

describe('a hint', () => {
  it.each([
    ['Foo', 'Hop east. It is the only hop.'],
    ['Fo oo', 'Hop east. Any hop works here.'],
    [
      'oFo.o',
      'Hop west. Hopping east goes wrong. This pad has to be last, but its only way in is about to sink.',
    ],
  ])('on %s says “%s”', (picture, text) => {
    expect(hintFor(drawn(picture)).text).toBe(text);
  });

  it('gives the right hop and true reasons all along every level’s route', () => {
    const ponds = LEVELS.flatMap((level) =>
      sampleOr(['a'], ['a', 'b', 'c']).flatMap((seed) => alongRoute(start(seed, level))),
    );
    const refutations = ponds.flatMap(checkHint);
    expect(new Set(refutations.map(({ flaw }) => flaw))).toEqual(new Set(Object.keys(IS_SHOWN)));
    expect(new Set(refutations.map(({ forced }) => forced)).size).toBe(2);
  });

  it('never calls a hop wrong that also clears the pond', () => {
    const random = createRandom('scattered ponds');
    const ponds = Array.from({ length: 800 }, () => {
      const [frog, ...pads] = random.shuffled(allCells(4)).slice(0, 5 + random.below(6));
      return { size: 4, reach: 2, frog, pads };
    }).filter((pond) => countRoutes(pond) > 1);
    expect(ponds.length).toBeGreaterThan(100);
    ponds.forEach(checkHint);
  });

  it('says why there is none', () => {
    expect(() => hintFor(afterHops(drawn('Fo'), 'E'))).toThrow(/already cleared/);
    expect(() => hintFor(drawn('o.Fo'))).toThrow(/no route/);
  });
});

describe('a mistake', () => {
  it('is the first hop off the route, however far the frog goes on', () => {
    const random = createRandom('wandering');
    for (const level of LEVELS.slice(1)) {
      expect(alongRoute(start('a', level)).some((pond) => reachable(pond).length > 1)).toBe(true);
      alongRoute(start('a', level)).forEach((before, index) => {
        const wrong = reachable(before).find(({ direction }) => direction !== before.route[index]);
        expect(mistakeOf(before)).toBeNull();
        if (!wrong) return;
        let pond = afterHops(before, wrong.direction);
        const hint = hintFor(pond);
        expect(hint).toMatchObject({
          kind: 'doomed',
          mistake: {
            ...wrong,
            number: index + 1,
            from: before.frog,
            instead: { direction: before.route[index] },
          },
        });
        expect(hint.mistake.before).toEqual(before);
        expect(hint.text).toContain(`can no longer be cleared. Hop ${index + 1} went wrong`);
        expect(hint.text.length).toBeLessThanOrEqual(LONGEST_TEXT);
        while (pond.status === 'playing') pond = afterHops(pond, random.pick(reachable(pond)).direction);
        expect(mistakeOf(pond)).toEqual(hint.mistake);
      });
    }
  });

  it('is told in a sentence', () => {
    const { text } = mistakeOf(afterHops(drawn('oFo.o'), 'EE'));
    expect(text).toBe('Hop 1 went wrong. The way was west.');
  });

  it('is not found in a pond that was cleared, or never had a route', () => {
    expect(mistakeOf(afterHops(drawn('Foo'), 'EE'))).toBeNull();
    expect(mistakeOf(afterHops(drawn('o.Fo'), 'E'))).toBeNull();
  });
});
