import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { playsTheOdds } from './odds.ts';
import { type Code, Sandbox } from './sandbox.ts';

interface Node {
  readonly code: Code;
  visits: number;
  /** The sum of its playouts' scores, for the side that is searching. */
  total: number;
  untried: Code[] | null;
  readonly children: Node[];
}

/** How often the other side is taken to move at random. */
const SLIPS_EXPECTED = 0.2;
const CURIOSITY = 0.15;
const VISITS_BEFORE_GROWING = 8;

/**
 * The legal moves, most promising first, by Monte Carlo tree search. Each has at least one playout,
 * even if that overruns the budget.
 */
export function rankMoves(meadow: Meadow, playouts: number, random: Random): Move[] {
  const sandbox = new Sandbox(meadow);
  const side = meadow.turn;
  const slips = playsTheOdds(meadow) ? 1 : SLIPS_EXPECTED;
  const root = nodeFor(0);

  function visit(node: Node): number {
    const isLeaf = sandbox.ending || (node !== root && node.visits < VISITS_BEFORE_GROWING);
    const score = isLeaf ? sandbox.playOut(side, random) : visit(step(node));
    node.visits++;
    node.total += score;
    return score;
  }

  function step(node: Node): Node {
    const child = newChild(node) ?? knownChild(node);
    sandbox.play(child.code);
    return child;
  }

  function newChild(node: Node): Node | null {
    node.untried ??= random.shuffled(sandbox.codes());
    const code = node.untried.pop();
    if (code === undefined) return null;
    const child = nodeFor(code);
    node.children.push(child);
    return child;
  }

  function knownChild(node: Node): Node {
    if (sandbox.turn === side) return mostAppealing(node, 1);
    // Taking the slips in rotation gives a steadier average than drawing them.
    return random.fraction() < slips
      ? node.children[node.visits % node.children.length]
      : mostAppealing(node, -1);
  }

  while (root.visits < playouts || root.untried?.length) {
    visit(root);
    sandbox.reset();
  }
  return root.children.sort((a, b) => b.total - a.total).map(({ code }) => sandbox.moveOf(code));
}

function nodeFor(code: Code): Node {
  return { code, visits: 0, total: 0, untried: null, children: [] };
}

/** The usual logarithm differs between browsers, so a fourth root rewards the seldom tried. */
function mostAppealing({ children, visits }: Node, sign: 1 | -1): Node {
  const curiosity = CURIOSITY * Math.sqrt(Math.sqrt(visits));
  let best = children[0];
  let most = -Infinity;
  for (const child of children) {
    const appeal = (sign * child.total + curiosity * Math.sqrt(child.visits)) / child.visits;
    if (appeal > most) {
      best = child;
      most = appeal;
    }
  }
  return best;
}
