import { CARDINALS, type Cell, ray } from '../../grid.ts';
import { PIECES } from '../pieces.ts';
import { hopAlong, hopped, type Pond } from '../pond.ts';
import { reachable, signAt } from '../position.ts';
import { lineFrom } from './line.ts';
import { inView, linkedTo, linksAlong, middleOf, type Sketch, withLinks } from './sketch.ts';

/**
 * The marks after a stroke that has touched these pads in turn. A pad that it runs straight through may be landed
 * on or jumped over, and only the rest of the stroke can tell, so the whole of it is read afresh each time.
 */
export function withStroke(sketch: Sketch, pond: Pond, touched: readonly Cell[]): Sketch {
  const head = hopAlong(pond, lineFrom(pond, sketch).cells);
  const [landings] = [pond, head].flatMap((from) =>
    [touched, touched.toReversed()].flatMap((cells) => byTheRules(from, cells)),
  );
  return withLinks(sketch, pond, linksAlong(landings ?? byRoom(sketch, pond, touched)));
}

/** Where the frog would land, if it can go the whole way. */
function byTheRules(start: Pond, touched: readonly Cell[]): Cell[][] {
  if (touched[0] !== start.frog) return [];
  const landings = [start.frog];
  let pond = start;
  for (let at = 0; at < touched.length - 1; ) {
    const [next, beyond] = touched.slice(at + 1);
    const way = CARDINALS.find((direction) => ray(pond.frog, direction, pond.size).includes(next));
    const hop = reachable(pond).find(({ direction }) => direction === way);
    const isOver = hop && middleOf(pond.frog, hop.to, pond.size) === next;
    // The stroke is halfway through a jump.
    if (isOver && !beyond) break;
    if (!hop || hop.to !== (isOver ? beyond : next)) return [];
    at += isOver ? 2 : 1;
    landings.push(hop.to);
    pond = hopped(pond, hop).after;
  }
  return [landings];
}

/** Away from the frog: it lands wherever it turns, and jumps a pad that has no landing to spare. */
function byRoom(sketch: Sketch, pond: Pond, touched: readonly Cell[]): Cell[] {
  const { links } = inView(sketch, pond);
  const mayJump = (at: number): boolean =>
    at > 0 &&
    (at === touched.length - 1 || middleOf(touched[at - 1], touched[at + 1], pond.size) === touched[at]);
  const lands = touched.map((_, at) => !mayJump(at));
  for (const [at, cell] of touched.entries()) {
    if (lands[at]) continue;
    const linked = linkedTo(links, cell);
    const taken =
      touched.filter((other, index) => other === cell && lands[index]).length + (linked.length >> 1);
    const owed = pond.pads.includes(cell)
      ? PIECES[signAt(pond, cell)].landings - Number(cell === pond.frog)
      : 0;
    const endsAtFrog = cell === pond.frog && at === touched.length - 1 && linked.length === 0;
    lands[at] = taken < owed || endsAtFrog || !lands[at - 1] || linked.includes(touched[at - 1]);
  }
  return touched.filter((_, at) => lands[at]);
}
