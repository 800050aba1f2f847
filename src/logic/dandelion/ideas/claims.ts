import type { Direction } from '../../grid.ts';
import { type Key, type PlainKey, say } from '../../say.ts';
import { windName } from '../compass.ts';
import { BARE, type Meadow } from '../meadow.ts';
import { isTooLate } from './outlook.ts';
import type { IdeaName, Marks } from './readings.ts';

/** What an idea read after a move. */
export interface Facts extends Marks {
  readonly bare: number;
  readonly flowers: number;
  /** How many bare cells the move filled. */
  readonly filled: number;
  /** How many flowers it made. */
  readonly made: number;
}

/** Whether a position, some moves on `from` the one that a claim speaks of, still bears the claim out. */
type Test = (position: Meadow, marks: Marks, from: Meadow) => boolean;

const isAnyBare: Test = ({ ground }, { places }) => places.some((place) => ground[place] === BARE);
const isHeld: Test = (position, { winds }) =>
  !position.moves.includes(winds[0]) || (isTooLate(position) && position.ending === 'out-of-rounds');

/** What a claim can foretell. Any line that is shown with it passes the test at every move. */
export const FORETOLD = {
  /** The marked wind blows eighth or never, and does not fill the board. */
  held: isHeld,
  /** As `held`, and a marked cell outlasts Dandelion's flowers. */
  gap: (position, marks, from) =>
    isHeld(position, marks, from) && (isTooLate(position) || isAnyBare(position, marks, from)),
  /** A marked cell stays bare to the end, or until the winning flower takes it. */
  kept: (position, marks, from) => position.ending === 'flower-filled' || isAnyBare(position, marks, from),
  /** The marked wind fills the board. */
  swept: ({ moves, ending }, { winds: [wind] }) =>
    ending ? ending === 'gust-filled' && moves.at(-1) === wind : !moves.includes(wind),
  /** The marked wind blows next. */
  next: ({ moves }, { winds: [wind] }, from) => moves[from.moves.length] === wind,
} as const satisfies Record<string, Test>;

/** What is said of a move, and the wind that it names. With nothing foretold, it only counts what is on the board. */
export interface Claim {
  readonly text: string;
  readonly winds: readonly Direction[];
  readonly foretells: keyof typeof FORETOLD | null;
}

interface Wording {
  /** The first hint. It speaks of the idea's cue, and never of the move. */
  readonly nudge: PlainKey;
  /** What can be said of a move that follows the idea, the most telling first. */
  followed(facts: Facts): Claim[];
  /** Of a move that does not, beside a better one. */
  missed(facts: Facts, better: Facts): Claim[];
}

type Says = (facts: Facts, better?: Facts) => Claim[];

/** Every claim is handed the same values. One that names a wind also marks it. */
function claim(key: Extract<Key, `claim.${string}`>, foretells: Claim['foretells'] = null, names = 0): Says {
  return (facts, better = facts) => {
    const { places, bare, flowers, filled, made } = facts;
    const winds = facts.winds.slice(0, names);
    const text = say(key, {
      bare,
      flowers,
      filled,
      made,
      count: places.length,
      ways: facts.winds.length,
      wind: winds.map(windName).join(),
      better: better.places.length,
      betterWays: better.winds.length,
      betterFilled: better.filled,
      betterMade: better.made,
    });
    return [{ text, winds, foretells }];
  };
}

function naming(key: Parameters<typeof claim>[0], foretells: Claim['foretells']): Says {
  return claim(key, foretells, 1);
}

/** Names the wind if just one matters, and if a line bears that out. */
function byWind(one: Says, otherwise: Says): Says {
  return (facts, better) => [
    ...(facts.winds.length === 1 ? one(facts, better) : []),
    ...otherwise(facts, better),
  ];
}

/** In last cell, a reading marks nothing when no cell is out of reach. */
function ifOneIsKept(says: Says): Says {
  return (facts, better) => (facts.places.length > 0 ? says : claim('claim.noneKept'))(facts, better);
}

export const WORDING: Readonly<Record<IdeaName, Wording>> = {
  aim: { nudge: 'nudge.aim', followed: claim('claim.aim'), missed: claim('claim.aimMissed', 'gap') },
  'two-winds': {
    nudge: 'nudge.twoWinds',
    followed: claim('claim.twoWinds'),
    missed: claim('claim.twoWindsMissed', 'gap'),
  },
  'worst-gap': {
    nudge: 'nudge.worstGap',
    followed: claim('claim.worstGap'),
    missed: ifOneIsKept(byWind(naming('claim.worstGapMissed', 'gap'), claim('claim.gapMissed', 'gap'))),
  },
  count: { nudge: 'nudge.count', followed: claim('claim.count'), missed: claim('claim.countMissed', 'gap') },
  'hold-back': {
    nudge: 'nudge.holdBack',
    followed: byWind(naming('claim.holdBack', 'gap'), claim('claim.holdSome', 'gap')),
    missed: claim('claim.holdBackMissed'),
  },
  strand: {
    nudge: 'nudge.strand',
    followed: byWind(naming('claim.strandByHolding', 'gap'), claim('claim.strand', 'gap')),
    missed: claim('claim.strandMissed'),
  },
  'no-sweep': {
    nudge: 'nudge.noSweep',
    followed: claim('claim.noSweep'),
    missed: naming('claim.noSweepMissed', 'swept'),
  },
  'save-one': {
    nudge: 'nudge.keepOne',
    followed: claim('claim.keepOne', 'kept'),
    missed: claim('claim.noneKept'),
  },
  'cover-the-rest': {
    nudge: 'nudge.coverTheRest',
    followed: claim('claim.coverTheRest'),
    missed: ifOneIsKept(claim('claim.coverTheRestMissed', 'gap')),
  },
  'never-one': {
    nudge: 'nudge.neverOne',
    followed: claim('claim.neverOne'),
    missed: claim('claim.neverOneMissed'),
  },
  sweep: {
    nudge: 'nudge.sweep',
    followed: (facts) =>
      naming(facts.places.length < facts.bare ? 'claim.sweep' : 'claim.sweepAll', 'swept')(facts),
    missed: claim('claim.sweepMissed'),
  },
  'share-lines': {
    nudge: 'nudge.shareLines',
    followed: claim('claim.shareLines', 'kept'),
    missed: claim('claim.shareLinesMissed'),
  },
  room: { nudge: 'nudge.room', followed: claim('claim.room'), missed: naming('claim.roomMissed', 'next') },
  'big-gust': {
    nudge: 'nudge.bigGust',
    followed: claim('claim.bigGust'),
    missed: claim('claim.bigGustMissed'),
  },
  'take-spares': {
    nudge: 'nudge.takeSpares',
    followed: claim('claim.takeSpares'),
    missed: claim('claim.takeSparesMissed'),
  },
  bloom: { nudge: 'nudge.bloom', followed: claim('claim.bloom'), missed: claim('claim.bloomMissed') },
  shelter: {
    nudge: 'nudge.shelter',
    followed: claim('claim.shelter'),
    missed: ifOneIsKept(claim('claim.shelterMissed')),
  },
  starve: { nudge: 'nudge.starve', followed: claim('claim.starve'), missed: claim('claim.starveMissed') },
};
