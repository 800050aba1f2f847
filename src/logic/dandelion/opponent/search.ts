import type { Random } from '../../random.ts';
import type { Meadow, Move } from '../meadow.ts';
import { P, playOut } from './playout.ts';
import { type Code, Sandbox } from './sandbox.ts';

interface Node {
  readonly code: Code;
  visits: number;
  /** The sum of the scores, for the side that is searching. */
  total: number;
  untried: Code[] | null;
  readonly children: Node[];
}

const nodeFor = (code: Code): Node => ({ code, visits: 0, total: 0, untried: null, children: [] });

export function rankMoves(meadow: Meadow, playouts: number, random: Random): Move[] {
  const sandbox = new Sandbox(meadow);
  const side = meadow.turn;
  const slip =
    meadow.setup.goal === 'last-cell' && side === 'dandelion' && meadow.setup.size > 5 ? P.slip : P.slip2;
  const root = nodeFor(0);

  function visit(node: Node): number {
    let score: number;
    if (sandbox.ending || (node !== root && node.visits < P.expand)) score = playOut(sandbox, side, random);
    else {
      const child = select(node);
      sandbox.play(child.code);
      score = visit(child);
    }
    node.visits++;
    node.total += score;
    return score;
  }

  function select(node: Node): Node {
    const { children } = node;
    node.untried ??= random.shuffled(sandbox.codes());
    const code = node.untried.pop();
    if (code !== undefined) return children[children.push(nodeFor(code)) - 1];
    const ours = sandbox.turn === side;
    if (!ours && random.fraction() < slip) return children[node.visits % children.length];
    const curiosity = P.c * Math.sqrt(Math.sqrt(node.visits));
    let best = children[0];
    let most = -Infinity;
    for (const child of children) {
      const appeal = (ours ? child.total : -child.total) / child.visits + curiosity / Math.sqrt(child.visits);
      if (appeal > most) [best, most] = [child, appeal];
    }
    return best;
  }

  for (let count = 0; count < playouts; count++) {
    visit(root);
    sandbox.reset();
  }
  return root.children.sort((a, b) => b.total - a.total).map(({ code }) => sandbox.moveOf(code));
}
