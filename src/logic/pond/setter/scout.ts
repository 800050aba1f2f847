// The rules in bit masks. The search tries millions of ponds, and the game's own board is too slow to set up.
import { lowestBit } from '../../bits.ts';
import { openLines } from '../search/board.ts';

/** A mask has a bit for each. */
export const MOST_PADS = 30;

/** The pond being scouted. Its pads are numbered in reading order, and a set of them is a mask. */
const spots = new Int8Array(32);
const numbers = new Int8Array(64);
/** For each pad and way, the pad one cell off and the pad two off, as masks. */
const nears = new Int32Array(128);
const fars = new Int32Array(128);
const exits = new Int32Array(32);
const entries = new Int32Array(32);
/** The turtles under water after an even and an odd number of hops. */
const dived = new Int32Array(2);
const path = new Int8Array(64);

/** The frog's pad, the pads that need a landing, those that need two, and the shut buds. */
type Start = [frog: number, owed: number, twice: number, shut: number];

const isSingle = (mask: number): boolean => (mask & (mask - 1)) === 0;

function lay(signs: string): Start {
  const lines = openLines(Math.sqrt(signs.length) | 0);
  let [count, frog, twice, shut] = [0, 0, 0, 0];
  dived.fill(0);
  entries.fill(0);
  for (let spot = 0; spot < signs.length; spot++) {
    const sign = signs[spot];
    numbers[spot] = sign === '.' || sign === '#' ? -1 : count;
    if (numbers[spot] < 0) continue;
    if (sign === '@') frog = count;
    if (sign === 'L') twice |= 1 << count;
    if (sign === 'b') shut |= 1 << count;
    if (sign === 't' || sign === 'T') dived[sign === 't' ? 0 : 1] |= 1 << count;
    spots[count++] = spot;
  }
  const maskAt = (spot: number): number => (numbers[spot] < 0 ? 0 : 1 << numbers[spot]);
  for (let pad = 0; pad < count; pad++) {
    const spot = spots[pad];
    const flow = '^>v<'.indexOf(signs[spot]);
    exits[pad] = 0;
    for (let way = 0; way < 4; way++) {
      const line = lines[spot][way];
      const isOpen = line.length > 0 && (flow < 0 || flow === way) && signs[line[0]] !== '#';
      nears[4 * pad + way] = isOpen ? maskAt(line[0]) : 0;
      fars[4 * pad + way] = isOpen && line.length > 1 ? maskAt(line[1]) : 0;
      exits[pad] |= nears[4 * pad + way] | fars[4 * pad + way];
    }
    for (const beat of dived) if (beat & (1 << pad)) exits[pad] &= ~beat;
    for (let rest = exits[pad]; rest; rest &= rest - 1) entries[lowestBit(rest)] |= 1 << pad;
  }
  return [frog, ((1 << count) - 1) & ~(1 << frog), twice, shut];
}

/** A pad with no way in, two that must be last, or some that cannot be reached. */
function isFlawed(frog: number, owed: number, twice: number): boolean {
  const here = 1 << frog;
  let ends = 0;
  for (let rest = owed; rest; rest &= rest - 1) {
    const ins = entries[lowestBit(rest)] & (owed | here);
    const outs = exits[lowestBit(rest)] & owed;
    if (ins === 0 || (outs === 0 && (ins & owed) === 0 && !isSingle(owed))) return true;
    if ((outs === 0 || (ins === outs && isSingle(outs) && (outs & (twice | here)) === 0)) && ++ends > 1)
      return true;
  }
  let reached = 0;
  for (let fresh = exits[frog] & owed; fresh; fresh &= ~reached) {
    reached |= fresh & -fresh;
    fresh |= exits[lowestBit(fresh)] & owed;
  }
  return reached !== owed;
}

export interface Scouting {
  /** Counted up to the limit. */
  routes: number;
  /** The spots of the first route, after the frog's. */
  route: number[];
  /** For each of its hops, the others on offer, and how many more can follow each before a flaw shows. */
  wrong: { to: number; depth: number }[][];
}

/** The depth of each way from each pad of the path, or -1 where there is no hop. */
const depths = new Float64Array(256);
const landings = new Int8Array(256);

export function scout(signs: string, limit: number): Scouting {
  const found: Scouting = { routes: 0, route: [], wrong: [] };
  const explore = (frog: number, owed: number, twice: number, shut: number, made: number): number => {
    if (owed === 0) {
      if (found.routes++ === 0) found.route = Array.from(path.subarray(0, made));
      return Infinity;
    }
    if (found.routes >= limit || isFlawed(frog, owed, twice)) return 0;
    const afloat = owed & ~shut & ~dived[made % 2];
    const hadRoute = found.routes > 0;
    let deepest = 0;
    for (let way = 0; way < 4; way++) {
      const near = nears[4 * frog + way];
      const to = near & afloat || fars[4 * frog + way] & afloat;
      depths[4 * made + way] = -1;
      if (to === 0) continue;
      path[made] = landings[4 * made + way] = spots[lowestBit(to)];
      const depth = explore(
        lowestBit(to),
        to & twice ? owed : owed & ~to,
        twice & ~to,
        shut & ~near,
        made + 1,
      );
      depths[4 * made + way] = depth;
      deepest = Math.max(deepest, 1 + depth);
    }
    if (!hadRoute && found.routes > 0) found.wrong[made] = wrongHops(made, found.route[made]);
    return deepest;
  };
  const [frog, owed, twice, shut] = lay(signs);
  explore(frog, owed, twice, shut, 0);
  return found;
}

function wrongHops(made: number, right: number): Scouting['wrong'][number] {
  const hops = [];
  for (let at = 4 * made; at < 4 * made + 4; at++) {
    if (depths[at] >= 0 && landings[at] !== right) hops.push({ to: landings[at], depth: depths[at] });
  }
  return hops;
}
