import { type Board, isAfloat, landings, SHUT, type Spot } from './board.ts';

/**
 * What a player can see, with no looking ahead, that proves a pond can no longer be cleared: as a first hint words it,
 * as the reason that a hop is wrong, and to a pond's maker.
 */
export const FLAWS = {
  'no-way-in': { nudge: 'pond.nudge.noWayIn', why: 'pond.why.noWayIn', editor: 'route.noWayIn' },
  split: { nudge: 'pond.nudge.split', why: 'pond.why.split', editor: 'route.split' },
  'two-ends': { nudge: 'pond.nudge.twoEnds', why: 'pond.why.twoEnds', editor: 'route.twoEnds' },
  // The rest need pieces.
  'shut-bud': { nudge: 'pond.nudge.shutBud', why: 'pond.why.shutBud', editor: 'route.shutBud' },
  'lone-lotus': { nudge: 'pond.nudge.loneLotus', why: 'pond.why.loneLotus', editor: 'route.loneLotus' },
  upstream: { nudge: 'pond.nudge.upstream', why: 'pond.why.upstream', editor: 'route.upstream' },
  'last-turtle': { nudge: 'pond.nudge.lastTurtle', why: 'pond.why.lastTurtle', editor: 'route.lastTurtle' },
  stuck: { nudge: 'pond.nudge.stuck', why: 'pond.why.stuck', editor: 'route.stuck' },
} as const;

export type Flaw = keyof typeof FLAWS;

export interface Finding {
  readonly flaw: Flaw;
  /** The pads that show it. */
  readonly spots: readonly Spot[];
}

/** The plainest flaw, if there is one. */
export function flawOf(board: Board): Finding | null {
  if (board.left === 0) return null;
  const { geometry, owed } = board;
  const pads = geometry.pads.filter((pad) => owed[pad] > 0);
  const ends: Spot[] = [];
  for (const pad of pads) {
    const ways = waysInto(board, pad);
    if (ways === 0 || (pads.length > 1 && isAlone(board, pad))) return { flaw: 'no-way-in', spots: [pad] };
    if (owed[pad] === 2 && ways < 2) return { flaw: 'lone-lotus', spots: [pad] };
    if (owed[pad] === SHUT && !canOpen(board, pad)) return { flaw: 'shut-bud', spots: [pad] };
    if (mustBeLast(board, pad)) ends.push(pad);
  }

  const partAround = (pad: Spot): Spot[] => spread(board, [pad], [geometry.exits, geometry.entries]);
  if (partAround(pads[0]).length < pads.length) {
    return { flaw: 'split', spots: pads.map(partAround).sort((a, b) => a.length - b.length)[0] };
  }
  if (ends.length > 1) return { flaw: 'two-ends', spots: ends.slice(0, 2) };
  // The last hop is made with one landing left, which is odd.
  if (ends.length === 1 && geometry.beats[ends[0]] === 0) return { flaw: 'last-turtle', spots: ends };

  const offers = landings(board);
  if (offers.length === 0) return { flaw: 'stuck', spots: pads };
  const downstream = spread(board, offers, [geometry.exits]);
  if (downstream.length === pads.length) return null;
  return { flaw: 'upstream', spots: pads.filter((pad) => !downstream.includes(pad)) };
}

/** Whether the frog, once it has made its last landing on a pad, could never go on. */
export function mustBeLast(board: Board, pad: Spot): boolean {
  const { geometry, owed } = board;
  let exits = 0;
  let exit = pad;
  for (const other of geometry.exits[pad]) {
    if (owed[other] === 0) continue;
    exits += landingsOn(board, other);
    exit = other;
  }
  if (exits < landingsOn(board, pad) + Number(pad === board.frog)) return true;
  // Its one way out is no use if that is also its one way in.
  return (
    exits === 1 &&
    geometry.entries[pad].every((from) => hopsBetween(board, from, pad) <= Number(from === exit))
  );
}

function landingsOn({ owed }: Board, spot: Spot): number {
  return owed[spot] === SHUT ? 1 : owed[spot];
}

/** The most hops that could yet be made from a pad to one of its exits. */
function hopsBetween(board: Board, from: Spot, to: Spot): number {
  return landingsOn(board, from) + Number(from === board.frog && isAfloat(board, to));
}

function waysInto(board: Board, pad: Spot): number {
  let ways = 0;
  for (const from of board.geometry.entries[pad]) ways += hopsBetween(board, from, pad);
  return ways;
}

/** Whether a pad has no neighbour but the one that sinks as the frog leaves. */
function isAlone({ geometry, owed }: Board, pad: Spot): boolean {
  return (
    !geometry.exits[pad].some((to) => owed[to] > 0) && !geometry.entries[pad].some((from) => owed[from] > 0)
  );
}

/** Whether a bud still lies between two pads, with a hop from one to the other. */
function canOpen(board: Board, bud: Spot): boolean {
  const { geometry, owed } = board;
  return geometry.entries[bud].some((from) => {
    const to = 2 * bud - from;
    return geometry.exits[from].includes(to) && owed[to] > 0 && hopsBetween(board, from, to) > 0;
  });
}

/** The pads that can be reached from `first` along any of the `links`. */
function spread(
  { owed }: Board,
  first: readonly Spot[],
  links: readonly Board['geometry']['exits'][],
): Spot[] {
  const unseen = owed.slice();
  const found = [...first];
  for (const spot of first) unseen[spot] = 0;
  for (const spot of found) {
    for (const link of links) {
      for (const other of link[spot]) {
        if (unseen[other] === 0) continue;
        unseen[other] = 0;
        found.push(other);
      }
    }
  }
  return found;
}
