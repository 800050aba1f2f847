import { say } from '../../say.ts';
import { windName } from '../compass.ts';
import type { CellIndex, Meadow, Move } from '../meadow.ts';
import { MODES, type Side } from '../modes.ts';
import { LOW_BYTE } from '../solver/board.ts';
import { RowBoard } from '../solver/row-board.ts';
import { Outlook } from './outlook.ts';
import { optionsIn } from './playbook.ts';
import { stranded } from './readings.ts';
import { type Pointer, pointer } from './steps.ts';

/** A game that is proved over, for a reason that shows on the board. */
export interface EarlyEnd extends Pointer {
  readonly winner: Side;
  /** Whether no play can change it. Otherwise the winner must follow the plan in `text`. */
  readonly certain: boolean;
  /** Moves that finish the game. */
  readonly line: readonly Move[];
}

interface Proof extends Omit<EarlyEnd, 'line'> {
  /** Whether a move keeps to the winner's plan. */
  allows?(move: Move, next: Meadow): boolean;
}

/** With fewer moves than this to go, playing on is as quick as being asked. */
const FEWEST_MOVES_SAVED = 3;
const NODE_BUDGET = 20_000;

/** Why the game is as good as over, and how it ends; null if it is not, or not plainly. */
export function earlyEnd(meadow: Meadow): EarlyEnd | null {
  // A score is open to the last move, and keep a gap ends almost as soon as its result is plain.
  if (meadow.winner || MODES[meadow.setup.mode].scoring || meadow.setup.goal === 'keep-a-gap') return null;
  const outlook = new Outlook(meadow);
  const proof =
    strandedAnyway(outlook) ?? tooManyBare(outlook) ?? strandedByHolding(outlook) ?? enoughFlowers(outlook);
  if (!proof) return null;
  const { allows = () => true, ...early } = proof;
  let end = meadow;
  while (!end.winner) [{ next: end }] = optionsIn(end).filter(({ move, next }) => allows(move, next));
  const line = end.moves.slice(meadow.moves.length);
  return line.length < FEWEST_MOVES_SAVED ? null : { ...early, line };
}

function certainly(winner: Side, text: string, places: readonly CellIndex[], { meadow }: Outlook): Proof {
  return { ...pointer(text, { places, winds: [] }, meadow), winner, certain: true };
}

function strandedAnyway(outlook: Outlook): Proof | null {
  const places = outlook.sheltered();
  if (places.length <= outlook.flowersLeft) return null;
  const text = say('early.stranded', { count: places.length, flowers: outlook.flowersLeft });
  return certainly('wind', text, places, outlook);
}

function strandedByHolding(outlook: Outlook): Proof | null {
  const { flowersLeft } = outlook;
  const { places, winds } = stranded(outlook);
  const [held] = winds;
  if (places.length <= flowersLeft) return null;
  const text = say('early.heldBack', { count: places.length, flowers: flowersLeft, wind: windName(held) });
  const allows: Proof['allows'] = (move, next) => move !== held || next.winner === 'wind';
  return { ...certainly('wind', text, places, outlook), winds, certain: false, allows };
}

function enoughFlowers(outlook: Outlook): Proof | null {
  const { meadow, bare, flowersLeft } = outlook;
  const places = outlook.doubtful();
  if (meadow.setup.goal !== 'cover' || places.length > flowersLeft) return null;
  if (places.length === 0) return certainly('dandelion', say('early.allFill'), bare, outlook);
  const text = say('early.enoughFlowers', { count: places.length, flowers: flowersLeft });
  return { ...certainly('dandelion', text, places, outlook), certain: false };
}

/** Where seeds bloom no count is proof, so this looks for any play at all, by both sides, that lets Dandelion win. */
function tooManyBare(outlook: Outlook): Proof | null {
  const { meadow, bare, flowersLeft } = outlook;
  if (!MODES[meadow.setup.mode].blooms || bare.length <= 2 * flowersLeft) return null;
  const board = new RowBoard(meadow);
  let nodesLeft = NODE_BUDGET;
  const hasHope = (at: number): boolean => {
    const winner = --nodesLeft < 0 ? 'dandelion' : board.winner(at);
    if (winner) return winner === 'dandelion';
    const list = board.listAt(at);
    return list
      .subarray(0, board.listMoves(at, list))
      .some((move) => hasHope(board.play(at, move & LOW_BYTE)));
  };
  return hasHope(0) ? null : certainly('wind', say('early.tooMany', { count: bare.length }), bare, outlook);
}
