import { DIRECTION_NAMES, type Direction } from '../../grid.ts';
import { listOf } from '../../say.ts';
import { countOf } from '../../words.ts';
import type { IdeaName } from './readings.ts';

/** What an idea read after a move. */
export interface Facts {
  /** How many cells it marks. */
  readonly count: number;
  readonly winds: readonly Direction[];
  readonly bare: number;
  readonly flowersLeft: number;
  /** How many bare cells the move filled. */
  readonly filled: number;
  /** How many flowers it made. */
  readonly made: number;
}

interface IdeaWording {
  readonly title: string;
  /** The first hint. It speaks of the idea's cue, and never of the move. */
  readonly nudge: string;
  /** A clause on a move that follows the idea. */
  followed(facts: Facts): string;
  /** A clause on a move that does not, beside a better one. */
  missed(facts: Facts, better: Facts): string;
}

const MOST_WINDS_NAMED = 2;
const NONE_SAVED = 'it leaves no cell out of reach to save for the last flower';

export const cells = (count: number): string => (count > 0 ? countOf(count, 'cell') : 'no cell');
export const flowers = (count: number): string => (count > 0 ? countOf(count, 'flower') : 'no flower');
const number = (count: number): string => (count > 0 ? String(count) : 'none');

export function gusts(winds: readonly Direction[]): string {
  return `the ${listOf(winds.map((wind) => DIRECTION_NAMES[wind]))} ${winds.length > 1 ? 'gusts' : 'gust'}`;
}

export const IDEA_WORDING: Readonly<Record<IdeaName, IdeaWording>> = {
  aim: {
    title: 'Aim upwind',
    nudge: 'No flower reaches the marked cells yet. Plant where you can reach the most of them.',
    followed: ({ count }) =>
      count > 0 ? `it leaves only ${cells(count)} out of reach` : 'it brings every bare cell within reach',
    missed: ({ count }, better) =>
      `it leaves ${cells(count)} out of reach, where another flower leaves ${number(better.count)}`,
  },
  'two-winds': {
    title: 'Two winds make it sure',
    nudge:
      'Wind can still keep any of the marked cells bare. Make as many as you can sure, with a second wind.',
    followed({ count, bare }) {
      if (count === 0) return 'it puts two winds on every bare cell, so all are sure to fill';
      return count < bare
        ? `it leaves ${cells(count)} in doubt, and the rest are sure, with two winds on each`
        : `it leaves only ${cells(count)} in doubt`;
    },
    missed: ({ count }, better) =>
      `it leaves ${cells(count)} in doubt, without two winds, where another flower leaves ${number(better.count)}`,
  },
  'worst-gap': {
    title: 'Shrink the worst gap',
    nudge: 'Wind can keep all the marked cells bare by holding back one gust. Make its best gap smaller.',
    followed: ({ count, flowersLeft }) =>
      count > 0
        ? `it leaves Wind a gap of ${cells(count)} at most, with ${flowers(flowersLeft)} to come`
        : 'it leaves Wind no gap, whichever gust is held back',
    missed: ({ count, winds }, better) => {
      if (count === 0) return NONE_SAVED;
      return winds.length > 0
        ? `holding back ${gusts(winds)} now keeps ${cells(count)} bare, where another flower allows ${number(better.count)}`
        : `it leaves ${cells(count)} out of reach, where another flower allows a gap of ${better.count}`;
    },
  },
  count: {
    title: 'Count your flowers',
    nudge: 'The marked cells are in doubt. Leave no more of them than you have flowers to come.',
    followed: ({ count, flowersLeft }) =>
      count > 0
        ? `it leaves ${cells(count)} in doubt, with ${flowers(flowersLeft)} still to plant there`
        : 'it makes every bare cell sure to fill',
    missed: ({ count, flowersLeft }) =>
      `it leaves ${cells(count)} in doubt, with ${flowers(flowersLeft)} to come`,
  },
  'hold-back': {
    title: 'Hold a wind back',
    nudge: 'The marked cells are your hope. Hold back the winds that they depend on, and blow another.',
    followed({ count, winds }) {
      if (winds.length === 0) return `it keeps ${cells(count)} out of reach`;
      return winds.length > MOST_WINDS_NAMED
        ? `it keeps ${cells(count)} in doubt, by holding back the winds that they depend on`
        : `it holds back ${gusts(winds)}, and so keeps ${cells(count)} in doubt`;
    },
    missed: ({ count }, better) =>
      `it leaves ${cells(count)} in doubt, where holding this gust back keeps ${number(better.count)}`,
  },
  strand: {
    title: 'Strand the edge',
    nudge: 'Few winds can blow into the marked cells. Spend one of them now, before a flower can use it.',
    followed: ({ count, winds }) =>
      winds.length > 0
        ? `with ${gusts(winds)} held back, it strands ${cells(count)} that only planting can fill`
        : `it strands ${cells(count)} that only planting can fill`,
    missed: ({ count }, better) =>
      `it leaves ${cells(count)} that only planting can fill, where another gust strands ${number(better.count)}`,
  },
  'no-sweep': {
    title: 'Mind the sweep',
    nudge: 'One gust would seed all the marked cells. Plant so that no gust can fill the whole board.',
    followed: ({ count }) =>
      `it keeps ${cells(count)} clear of Wind’s biggest gust, so no one gust can fill the board`,
    missed: ({ winds }) =>
      winds.length > 0 ? `it lets ${gusts(winds)} fill the board` : 'it lets a gust fill the board',
  },
  'save-one': {
    title: 'Save one for last',
    nudge: 'No flower reaches the marked cells. Keep one of them that way, for the last flower.',
    followed: ({ count }) => `it keeps ${cells(count)} out of reach, to save for the last flower`,
    missed: () => NONE_SAVED,
  },
  'cover-the-rest': {
    title: 'Cover the rest',
    nudge:
      'The marked cells are in doubt. Keep one out of reach, and make as many of the rest sure as you can.',
    followed: ({ count }) =>
      count > 1
        ? `it keeps a cell out of reach, and leaves only ${number(count - 1)} more in doubt`
        : 'it keeps one cell out of reach for last, and makes all the rest sure',
    missed: ({ count }, better) =>
      count > 0
        ? `it saves one cell but leaves ${count - 1} more in doubt, where another flower leaves ${number(better.count - 1)}`
        : NONE_SAVED,
  },
  'never-one': {
    title: 'Never leave one',
    nudge: 'Count what each gust would leave of the marked cells. If just one is left, Dandelion plants it.',
    followed: ({ count }) => `it leaves ${count} bare cells, so the next flower cannot be the last`,
    missed: () => 'it leaves just one bare cell, and Dandelion plants it',
  },
  sweep: {
    title: 'Set up a sweep',
    nudge:
      'Look for two gusts that together seed the marked cells, or nearly all. Blow one and keep the other.',
    followed: ({ count, bare, winds }) =>
      count < bare
        ? `it keeps ${gusts(winds)} ready to seed ${count} of the ${bare} bare cells`
        : `it keeps ${gusts(winds)} ready to fill the board`,
    missed: (_, better) =>
      better.bare > 0
        ? `it misses the chance to set up a sweep by ${gusts(better.winds)}`
        : 'it misses a gust that fills the board',
  },
  'share-lines': {
    title: 'Share rows and columns',
    nudge:
      'The marked cells have no flower in their row or column. Keep as many of them that way as you can.',
    followed: ({ count }) =>
      `it keeps ${cells(count)} out of reach, with no flower in the same row or column`,
    missed: ({ count }, better) =>
      `it leaves ${cells(count)} out of reach, where another flower keeps ${number(better.count)}`,
  },
  room: {
    title: 'Leave room to plant',
    nudge: 'Wind’s biggest gust would take the marked cells. Plant so that most cells outlast the next gust.',
    followed: ({ count }) => `it keeps ${cells(count)} bare even after Wind’s biggest gust`,
    missed: ({ count }, better) =>
      `Wind’s biggest gust now leaves ${cells(count)} bare, where another flower keeps ${number(better.count)}`,
  },
  'big-gust': {
    title: 'Blow the biggest gust',
    nudge:
      'Dandelion needs a bare cell for every flower, and one more. Seed as many of the marked cells as you can.',
    followed: ({ filled, count, flowersLeft }) =>
      `it seeds ${cells(filled)}, leaving only ${count} bare with ${flowers(flowersLeft)} still to plant`,
    missed: ({ filled }, better) => `it seeds ${cells(filled)}, where a bigger gust seeds ${better.filled}`,
  },
  'take-spares': {
    title: 'Take the spare cells',
    nudge: 'Dandelion could plant on the marked cells and expose nothing new. Seed them first.',
    followed: ({ count }) =>
      count > 0
        ? `it leaves only ${cells(count)} where a flower would expose nothing new`
        : 'it leaves no spare cell, so the next flower must give up a cell that is out of reach',
    missed: ({ count }) => `it leaves ${cells(count)} where a flower would expose nothing new`,
  },
  bloom: {
    title: 'Make seeds bloom',
    nudge:
      'Two seeds on one cell make a free flower. Plant where your seeds would make the marked cells bloom.',
    followed: ({ count }) => `it lines up ${cells(count)} that the winds left could turn into flowers`,
    missed: ({ count }, better) =>
      `it lines up ${cells(better.count - count)} fewer to bloom than another flower does`,
  },
  shelter: {
    title: 'Find a shelter',
    nudge: 'Few winds can blow into the marked cell. Keep it out of reach, for the last flower.',
    followed: ({ winds }) =>
      winds.length > 0
        ? `it saves a cell for last that only ${countOf(winds.length, 'wind')} could ever reach`
        : 'it saves a cell for last that no wind can ever reach',
    missed: ({ count, winds }, better) =>
      count > 0
        ? `it saves a cell that ${countOf(winds.length, 'wind')} could blow into, where another is open to ${number(better.winds.length)}`
        : NONE_SAVED,
  },
  starve: {
    title: 'Starve the blooms',
    nudge: 'A gust could turn the marked cells into flowers. Blow the one that makes the fewest.',
    followed: ({ made }) => `it makes ${flowers(made)} bloom, where other gusts make more`,
    missed: ({ made }, better) =>
      `it makes ${flowers(made)} bloom, where another gust makes ${number(better.made)}`,
  },
};
