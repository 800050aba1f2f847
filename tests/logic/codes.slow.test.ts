import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { newDaily, newPractice, newRun } from '../../src/logic/pond/match.ts';
import { say } from '../../src/logic/say.ts';
import { sampleOr } from '../full.ts';
import { CODES, match, outing, PASTINGS } from './code-samples.ts';
import { EVERY_SETUP, randomGame } from './dandelion/helpers.ts';
import { addDays } from './days.ts';

describe('properties', () => {
  const check = (property, numRuns) => fc.assert(property, { seed: 6, numRuns });
  const awkward = fc.constantFrom(...'%/#?&=.-–… \n"\u200b\ud83d'.split(''), '%2F', '%23', 'pond', 'a', '7');
  const seeds = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 20 }),
    fc.string({ unit: awkward, maxLength: 16 }),
  );
  const days = fc.nat(9999).map((count) => addDays('2020-01-01', count));
  const games = fc.oneof(
    fc.tuple(fc.constantFrom(...EVERY_SETUP), fc.nat(), fc.nat(16)).map(([options, seed, length]) => {
      const { setup, moves } = randomGame(options, seed).at(-1);
      return match(setup, moves.slice(0, length).join(' '));
    }),
    fc
      .tuple(fc.constantFrom(newRun, newPractice), seeds, fc.integer({ min: 1, max: 12 }))
      .map(([begin, seed, level]) => outing(begin(seed, level))),
    days.chain((day) => fc.constantFrom(outing(newDaily(day)), { kind: 'puzzle', id: day })),
  );

  test('any game comes back from its code, however it is pasted', () => {
    const property = fc.property(games, fc.constantFrom(...Object.values(PASTINGS)), (game, paste) => {
      expect(parseCode(paste(makeCode(game)))).toEqual({ ok: true, game });
    });
    check(property, sampleOr(500, 5000));
  });

  test('any text is refused with a reason, or gives a game that has a code', () => {
    const pieces = fc.oneof(awkward, fc.constantFrom(...CODES.flatMap(([code]) => code.split(/\b/))));
    const mangled = fc
      .tuple(fc.constantFrom(...CODES), fc.nat(30), fc.nat(3), fc.string({ unit: pieces, maxLength: 4 }))
      .map(([[code], at, cut, put]) => code.slice(0, at) + put + code.slice(at + cut));
    const property = fc.property(fc.oneof(mangled, fc.string({ unit: 'binary', size: 'large' })), (text) => {
      const result = parseCode(text);
      if (result.ok) expect(parseCode(makeCode(result.game))).toEqual(result);
      else expect(result.reason).toMatch(/\w.*\.$/s);
      // Each game says what is wrong in its own words.
      expect(result.reason).not.toBe(say('code.noSuchGame'));
    });
    check(property, sampleOr(1500, 15_000));
  });
});
