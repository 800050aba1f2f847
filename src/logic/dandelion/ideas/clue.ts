import { cellAt, type Direction, indexOf, isDirection } from '../../grid.ts';
import { say } from '../../say.ts';
import { windName } from '../compass.ts';
import type { CellIndex, Meadow, Move } from '../meadow.ts';
import { WINNERS } from '../modes.ts';
import type { Explanation } from './explain.ts';
import { Outlook } from './outlook.ts';
import type { IdeaName } from './readings.ts';
import type { Judged } from './reasons.ts';
import type { Pointer } from './steps.ts';

interface Clue {
  readonly key: 'clue.avoid' | 'clue.reach' | 'clue.alone' | 'clue.spare' | 'clue.seed';
  readonly place: CellIndex;
  readonly wind: Direction;
  /** Whether it asks for the cell to stay bare, and not to fill. */
  readonly keeps: boolean;
  /** How many of the moves that are not known to win go against it. */
  readonly rulesOut: number;
}

/** The ideas whose marked cells are to stay bare. */
const KEEPING: readonly IdeaName[] = [
  'save-one',
  'shelter',
  'no-sweep',
  'share-lines',
  'room',
  'hold-back',
  'strand',
  'starve',
];

/**
 * The middle step of a hint: one cell and one wind, in an instruction that the explained move obeys and
 * worse ones do not. It is null where no such instruction rules anything out.
 */
export function clueFor(
  meadow: Meadow,
  options: readonly Judged[],
  explanation: Explanation,
  nudge: Pointer,
): Pointer | null {
  const { idea, line } = explanation;
  const worse = options.filter(({ move, wins }) => !wins && move !== line[0]).map(({ move }) => move);
  const { size, goal } = meadow.setup;
  const winners = WINNERS[goal];
  const mayKeep = goal === 'last-cell' || winners['out-of-rounds'] === meadow.turn;
  const mayFill = goal === 'last-cell' || !mayKeep;
  const isKeeping = idea === null || KEEPING.includes(idea);
  // A clue carries on from the first hint if it can: the same aim, and one of the same cells.
  const fit = ({ keeps, place }: Clue): number =>
    2 * Number(keeps === isKeeping) +
    Number((keeps ? explanation : nudge).cells.includes(cellAt(place, size)));
  const [best] = (meadow.turn === 'wind' ? gustClues : flowerClues)(new Outlook(meadow), line[0], worse)
    .filter(({ keeps, rulesOut }) => rulesOut > 0 && (keeps ? mayKeep : mayFill))
    .sort((a, b) => fit(b) - fit(a) || b.rulesOut - a.rulesOut);
  if (!best) return null;
  const cell = cellAt(best.place, size);
  return { text: say(best.key, { cell, wind: windName(best.wind) }), cells: [cell], winds: [best.wind] };
}

function flowerClues(now: Outlook, move: Move, worse: readonly Move[]): Clue[] {
  const placeOf = (cell: Move): CellIndex => indexOf(cell, now.meadow.setup.size);
  const [planted, others] = [placeOf(move), worse.map(placeOf)];
  const doubtful = now.doubtful();
  return now.winds.flatMap((wind) => {
    const clues = now.missedBy(wind).flatMap((place): Clue | [] => {
      const isUpwind = (from: CellIndex): boolean => now.path(from, wind).includes(place);
      const upwind = others.filter(isUpwind).length;
      if (!isUpwind(planted))
        return place === planted ? [] : { key: 'clue.avoid', place, wind, keeps: true, rulesOut: upwind };
      const rulesOut = doubtful.includes(place) ? others.length - upwind : 0;
      return { key: 'clue.reach', place, wind, keeps: false, rulesOut };
    });
    // This one all but gives the move away, so it counts for the least.
    const isAlone = now.holdsOneBack && others.length > 0 && now.onlyBy(wind).includes(planted);
    return isAlone
      ? [...clues, { key: 'clue.alone', place: planted, wind, keeps: false, rulesOut: 1 }]
      : clues;
  });
}

function gustClues(now: Outlook, move: Move, worse: readonly Move[]): Clue[] {
  const seeded = new Map<Move, CellIndex[]>(now.winds.map((wind) => [wind, now.seededBy(wind)]));
  return now.bare.flatMap((place) => {
    const misses = (wind: Move): boolean => !seeded.get(wind)?.includes(place);
    const keeps = misses(move);
    const against = worse.filter(isDirection).filter((wind) => misses(wind) !== keeps);
    return {
      key: keeps ? 'clue.spare' : 'clue.seed',
      place,
      wind: against[0],
      keeps,
      rulesOut: against.length,
    };
  });
}
