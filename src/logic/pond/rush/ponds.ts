// A Rush's ponds. Codes and saves hold only the seed, so they depend on every number here.
import { createRandom, type Random, type Seed, seedText } from '../../random.ts';
import { quoted } from '../../words.ts';
import { grow, type Plan } from '../endless/grow.ts';
import type { PieceKind } from '../pieces.ts';
import { kindsIn } from '../position.ts';
import { toRows } from '../rows.ts';
import { centred, idlePieces, shapeOf, studyOf, viewsOf } from '../setter/study.ts';
import { JOINS_AT, MOST_PONDS, PRACTICE_PONDS } from './rules.ts';

/** A piece joins with one of these, turned any way. Each has no wrong hop, and would be another pond without the piece. */
// biome-ignore format: each pond is a picture
const INTRODUCTIONS: Readonly<Record<PieceKind, readonly (readonly string[])[]>> = {
  current: [
    ['....', '.oo.', '@>o.', '....'],
    ['....', '.o.o', '@>.o', '....'],
  ],
  reeds: [
    ['....', '@#o.', 'ooo.', '....'],
    ['..o.', '@#o.', 'o.o.', '....'],
  ],
  lotus: [
    ['.o..', '@L..', '....', '....'],
    ['..o.', '@oL.', '....', '....'],
  ],
  bud: [
    ['....', '@bo.', '....', '....'],
    ['....', 'obo.', '@...', '....'],
  ],
  turtle: [
    ['....', '@to.', '....', '....'],
    ['....', 'oTo.', '@...', '....'],
  ],
};

/** The most of a kind in one pond. */
const PLENTY: Readonly<Record<PieceKind, number>> = { current: 2, reeds: 1, lotus: 1, bud: 2, turtle: 2 };
const FIRST_MIXED = 34;
const MOST_PADS = 12;
/** After this many, plain pads will do: they are quickly found. */
const MOST_TRIES = 40;

/** The Rush being played. Each of its ponds depends on those before, which it must not repeat. */
let latest = { seed: '', ponds: [] as string[][], shapes: new Set<string>() };

/** The rows of a Rush's `n`th pond, from 1. */
export function rushPond(seed: Seed, n: number): string[] {
  const text = seedText(seed);
  if (!Number.isInteger(n) || n < 1 || n > MOST_PONDS) {
    throw new RangeError(`A Rush’s ponds go from 1 to ${MOST_PONDS}, not ${quoted(n)}.`);
  }
  if (latest.seed !== text) latest = { seed: text, ponds: [], shapes: new Set() };
  const { ponds, shapes } = latest;
  while (ponds.length < n) {
    const number = ponds.length + 1;
    const rows = freshPond(number, shapes, createRandom('rush', text, number));
    ponds.push(rows);
    shapes.add(shapeOf(rows));
  }
  return [...ponds[n - 1]];
}

function freshPond(n: number, shapes: ReadonlySet<string>, random: Random): string[] {
  const met = JOINS_AT.filter(({ pond }) => pond <= n);
  const newest = met.at(-1);
  if (newest?.pond === n) return random.pick(viewsOf(centred(random.pick(INTRODUCTIONS[newest.kind]), 4)));
  const kinds =
    newest && n <= newest.pond + PRACTICE_PONDS
      ? [newest.kind]
      : random
          .shuffled([null, ...met.map(({ kind }) => kind)])
          .slice(0, n < FIRST_MIXED ? 1 : 2)
          .filter((kind) => kind !== null);
  for (let tries = 0; ; tries++) {
    const rows = grown(n, tries < MOST_TRIES ? kinds : [], random).find((each) => !shapes.has(shapeOf(each)));
    if (rows) return rows;
  }
}

/** Ponds of the size for `n` that hold each of `kinds`, with no piece that could be taken away. */
function grown(n: number, kinds: readonly PieceKind[], random: Random): string[][] {
  const pads = n === 1 ? 4 : Math.min(MOST_PADS, 5 + Math.floor((n + 2) / 6));
  const plan: Plan = {
    size: pads < 8 ? 4 : 5,
    hops: pads - 1 + Number(kinds.includes('lotus')),
    depth: n < 5 ? 0 : n < 20 ? 1 : n < 40 ? 2 : 3,
    pieces: Object.fromEntries(kinds.map((kind) => [kind, pads < 9 ? 1 : PLENTY[kind]])),
  };
  return grow(plan, random)
    .filter(({ position }) => kinds.every((kind) => kindsIn(position).includes(kind)))
    .map(({ position }) => centred(toRows(position), plan.size))
    .filter((rows) => {
      const study = studyOf(rows.join(''), pads);
      return study && idlePieces(study, '^>v<#Tt') === 0;
    });
}
