import './pond-help.css';
import { type Point, pointOf } from '../../logic/grid.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { HINT_LIMIT } from '../../logic/pond/outing.ts';
import { WIN_LEVELS, WIN_RETRIES } from '../../logic/pond/report.ts';
import { diagram } from '../widgets/diagram.ts';
import { svg } from '../widgets/dom.ts';
import { TACTICS, type Tactic } from './tactics.ts';

/** A dot on each landing. A hop that turns straight back bows, to keep clear of the one before. */
function pathOf(points: readonly Point[]): string {
  const hops = points.slice(1).map((to, index) => {
    const [before, from] = [points[Math.max(0, index - 1)], points[index]];
    const bow = (from.x - before.x) * (to.x - from.x) < 0 ? 0.9 : 0;
    return `Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - bow} ${to.x} ${to.y}`;
  });
  const dots = points.map(({ x, y }) => `M${x} ${y - 0.04}a.04 .04 0 1 0 .001 0`);
  return [`M${points[0].x} ${points[0].y}`, ...hops, ...dots].join('');
}

function pencilled({ rows, line, title, text }: Tactic): HTMLElement {
  const figure = diagram('water', rows, title, text);
  const path = svg('path', { d: pathOf(line.split(' ').map(pointOf)) });
  const sheet = svg('svg', { viewBox: '-.5 -.5 4 4', 'aria-hidden': 'true' }, path);
  figure.querySelector('.diagram')?.append(sheet);
  return figure;
}

export function pondTactics(): HTMLElement[] {
  return TACTICS.map(pencilled);
}

export function pondRules(): HTMLElement[] {
  return [
    diagram(
      'water',
      '~O~~ ~@~O ~O~~ ~o~o',
      'Hop',
      'along a row or column to the nearest pad, up to two cells away.',
    ),
    diagram(
      'water',
      '~o~~ ~x~@ ~o~~ ~o~O',
      'Pads sink',
      'behind you. Land on every one, and the frog leaps to the bank.',
    ),
    diagram(
      'water',
      '~@~~ ~x~? ~x~~ ~x~x',
      'Stuck?',
      `The pond starts again for one retry. There is no undo, but a run has ${HINT_LIMIT} hints.`,
    ),
    diagram(
      'water',
      '~x~~ ~x~x ~x~~ ~x~@',
      'To win a run,',
      `clear ${WIN_LEVELS} of its ${LEVEL_COUNT} levels with ${WIN_RETRIES} retries or fewer.`,
    ),
    diagram(
      'water',
      '~o~T @L~o ~#b~ ~o~^',
      'The Journey',
      'crosses six waters, and meets new pieces on the way. Restarts are free, and a pond cleared with no hint earns a star.',
    ),
    pencilled({
      rows: '~oo~ @oo~ ~~~~ ~~o~',
      line: 'a2 b2 b1 c1',
      title: 'The pencil',
      text: 'links pads from either end of your route. Marks stay through a retry, and Follow hops along them.',
    }),
  ];
}
