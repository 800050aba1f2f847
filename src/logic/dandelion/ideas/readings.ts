import type { Direction } from '../../grid.ts';
import type { CellIndex } from '../meadow.ts';
import type { Outlook } from './outlook.ts';

export interface Marks {
  readonly places: readonly CellIndex[];
  readonly winds: readonly Direction[];
}

/** What an idea sees in the position after a move. A higher score is better for the side that made it. */
export interface Reading extends Marks {
  readonly score: number;
}

type Reader = (outlook: Outlook) => Reading;

/** A gust that misses more cells than this, or half of them, is no threat yet. */
const NEAR_SWEEP = 2;

/** Scores below any count of cells. */
const HOPELESS: Reading = { places: [], winds: [], score: -1000 };

function marks(places: readonly CellIndex[], winds: readonly Direction[] = []): Marks {
  return { places, winds };
}

function more(found: Marks): Reading {
  return { ...found, score: found.places.length };
}

function fewer(found: Marks): Reading {
  return { ...found, score: -found.places.length };
}

function whether(holds: boolean, found: Marks): Reading {
  return { ...found, score: Number(holds) };
}

/** The wind with the most cells to its name. It is named only if it has any. */
function mostBy({ winds }: Outlook, placesOf: (wind: Direction) => CellIndex[]): Marks {
  return winds
    .map((wind) => marks(placesOf(wind), [wind]))
    .reduce((most, each) => (each.places.length > most.places.length ? each : most), marks([]));
}

function biggestGust(outlook: Outlook): Marks {
  return mostBy(outlook, (wind) => outlook.seededBy(wind));
}

function leftByBiggestGust(outlook: Outlook): Marks {
  const { winds } = biggestGust(outlook);
  return marks(winds.length > 0 ? outlook.missedBy(winds[0]) : outlook.bare, winds);
}

/** The cells that are not yet sure, and the winds that any of them depend on. */
export function inDoubt(outlook: Outlook): Marks {
  const winds = outlook.holdsOneBack ? outlook.winds.filter((wind) => outlook.onlyBy(wind).length > 0) : [];
  return marks(outlook.doubtful(), winds);
}

/** The most cells that Wind can leave to be planted one by one, and the wind that it must hold back for that. */
export function stranded(outlook: Outlook): Marks {
  const anyway = marks(outlook.sheltered());
  const held = outlook.holdsOneBack ? mostBy(outlook, (wind) => outlook.sheltered(wind)) : anyway;
  return held.places.length > anyway.places.length ? held : anyway;
}

/** The bare cells in line with no out-of-reach cell, where a flower costs Basic's Dandelion nothing. */
function spare(outlook: Outlook): Marks {
  const kept = new Set(outlook.outOfReach());
  const isSpare = (place: CellIndex): boolean =>
    !kept.has(place) && !outlook.winds.some((wind) => outlook.path(place, wind).some((to) => kept.has(to)));
  return marks(kept.size > 0 ? outlook.bare.filter(isSpare) : []);
}

/** The cells that Wind can keep bare by holding back the one wind that suits it best. */
function worstGap(outlook: Outlook): Marks {
  const { places, winds } = outlook.holdsOneBack
    ? mostBy(outlook, (wind) => outlook.onlyBy(wind))
    : marks([]);
  return marks([...outlook.outOfReach(), ...places], winds);
}

/** The out-of-reach cell that the fewest winds could ever seed, and those winds. */
function bestShelter(outlook: Outlook): Reading {
  return outlook.outOfReach().reduce((best: Reading, place) => {
    const winds = outlook.waysInto(place);
    return -winds.length > best.score ? { places: [place], winds, score: -winds.length } : best;
  }, HOPELESS);
}

/** In last cell, covering is no use unless a cell is left over. */
function ifOneIsSaved(outlook: Outlook, reading: Reading): Reading {
  const needsOne = outlook.meadow.setup.goal === 'last-cell';
  return needsOne && outlook.outOfReach().length === 0 ? HOPELESS : reading;
}

/** Each taught idea, as something to count on the board. None of them looks past the next gust. */
export const READERS = {
  aim: (outlook) => fewer(marks(outlook.outOfReach())),
  'two-winds': (outlook) => fewer(inDoubt(outlook)),
  'worst-gap': (outlook) => ifOneIsSaved(outlook, fewer(worstGap(outlook))),
  count(outlook) {
    const places = outlook.doubtful();
    return whether(places.length <= outlook.flowersLeft, marks(places));
  },
  'hold-back': (outlook) => more(inDoubt(outlook)),
  strand: (outlook) => more(stranded(outlook)),

  'no-sweep'(outlook) {
    const { places, winds } = leftByBiggestGust(outlook);
    return whether(places.length > 0, marks(places.length > 0 ? places : outlook.bare, winds));
  },
  'save-one'(outlook) {
    const places = outlook.outOfReach();
    return whether(places.length > 0, marks(places));
  },
  'cover-the-rest': (outlook) => ifOneIsSaved(outlook, fewer(inDoubt(outlook))),
  'never-one': ({ bare }) => whether(bare.length > 1, marks(bare)),
  sweep(outlook) {
    const { places, winds } = leftByBiggestGust(outlook);
    const seeded = outlook.bare.length - places.length;
    const isThreat = places.length <= NEAR_SWEEP && seeded > places.length && outlook.bare.length !== 1;
    const score = isThreat ? NEAR_SWEEP + 1 - places.length : 0;
    return { ...(isThreat ? marks(biggestGust(outlook).places, winds) : marks([])), score };
  },

  'share-lines': (outlook) => more(marks(outlook.outOfReach())),
  room: (outlook) => more(leftByBiggestGust(outlook)),
  'big-gust': ({ bare }) => fewer(marks(bare)),
  'take-spares': (outlook) => fewer(spare(outlook)),

  bloom: (outlook) => more(marks(outlook.readyToBloom())),
  shelter: bestShelter,
  starve: ({ flowers }) => fewer(marks(flowers)),
} as const satisfies Record<string, Reader>;

export type IdeaName = keyof typeof READERS;

/** Where each idea asks the player to look before moving. `found` is what it reads after the best move. */
export const CUES: Readonly<Record<IdeaName, (now: Outlook, found: Marks) => Marks>> = {
  aim: READERS.aim,
  'two-winds': inDoubt,
  'worst-gap': worstGap,
  count: inDoubt,
  'hold-back': inDoubt,
  strand: (_, { places }) => marks(places),
  'no-sweep': biggestGust,
  'save-one': READERS['save-one'],
  'cover-the-rest': inDoubt,
  'never-one': ({ bare }) => marks(bare),
  sweep: ({ bare }) => marks(bare),
  'share-lines': READERS['share-lines'],
  room: biggestGust,
  'big-gust': ({ bare }) => marks(bare),
  'take-spares': spare,
  bloom(now, { places }) {
    const ready = now.readyToBloom();
    return marks(places.filter((place) => !ready.includes(place)));
  },
  shelter: (_, { places }) => marks(places),
  starve: (now) => marks(now.readyToBloom()),
};
