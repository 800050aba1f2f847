import { reachable } from '../../../src/logic/pond/position.ts';
import { fromRows } from '../../../src/logic/pond/rows.ts';
import { hop } from '../../../src/logic/pond/rules.ts';
import { createRandom } from '../../../src/logic/random.ts';

export const pondOf = (picture) => fromRows(picture.split(' '));

/** Small ponds with pads and pieces dropped at random. Most have no route. */
export function scatteredPonds(count, signs = 'ooooooooooo^>v<#LLbTt') {
  const random = createRandom('scattered', signs);
  return Array.from({ length: count }, () => {
    const size = 3 + random.below(2);
    const things = Array.from({ length: 4 + random.below(2 * size - 1) }, () => random.pick([...signs]));
    const cells = random.shuffled([...`@${things.join('')}`.padEnd(size * size, '.')]).join('');
    return fromRows(cells.match(new RegExp(`.{${size}}`, 'g')));
  });
}

/** Every route, found by trying every hop with the rules themselves. */
export function everyRoute(pond) {
  if (pond.status === 'cleared') return [''];
  return reachable(pond).flatMap(({ direction }) =>
    everyRoute(hop(pond, direction).state).map((rest) => direction + rest),
  );
}
