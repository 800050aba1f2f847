import { BARE, FLOWER, OBSTACLE, SEED } from '../logic/dandelion/meadow.ts';
import type { Side } from '../logic/dandelion/modes.ts';
import { emblem } from './widgets/emblem.ts';

export const GROUND_NAMES = {
  [BARE]: 'bare',
  [SEED]: 'seed',
  [FLOWER]: 'flower',
  [OBSTACLE]: 'rock',
} as const;

export function sideEmblem(side: Side): HTMLElement {
  return side === 'dandelion' ? emblem('dandy', 'faceCalm') : emblem('wind', 'faceCalm');
}
