import { ICONS, type IconName } from '../kit/pictures.tsx';
import { svg } from './dom.ts';

export type { IconName };

export function icon(name: IconName): SVGElement {
  return svg(
    'svg',
    { viewBox: '0 0 24 24', class: 'icon', 'aria-hidden': 'true' },
    svg('path', { d: ICONS[name] }),
  );
}
