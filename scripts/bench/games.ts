import { MODE_NAMES, MODES, modeName, type Side } from '../../src/logic/dandelion/modes.ts';
import type { Setup } from '../../src/logic/dandelion/setup.ts';
import { dandelionWins, type Player } from './players.ts';

export type Variant = Omit<Setup, 'obstacles'>;

export const VARIANTS: readonly Variant[] = MODE_NAMES.flatMap((mode) =>
  MODES[mode].goals.flatMap((goal) => MODES[mode].sizes.map((size) => ({ mode, size, goal }))),
);

/** How many times the usual number of games the command line asks for. */
export function scaleAsked(): number {
  const scale = Number(process.argv[2] ?? 1);
  if (!Number.isInteger(scale) || scale < 1) {
    console.error(`The number of games is multiplied by a whole number from 1 up, not "${process.argv[2]}".`);
    process.exit(2);
  }
  return scale;
}

export function nameOf({ mode, size, goal }: Variant): string {
  return `${modeName(mode)} ${size}×${size}, ${goal.replaceAll('-', ' ')}`;
}

/** The share of games that `player` wins on this side, over all the variants. */
export function winRate(
  variants: readonly Variant[],
  games: number,
  side: Side,
  player: Player,
  rival: Player,
): number {
  const players = { dandelion: rival, wind: rival, [side]: player };
  const wins = variants.reduce((sum, variant) => sum + dandelionWins(variant, players, games), 0);
  const share = wins / (games * variants.length);
  return side === 'dandelion' ? share : 1 - share;
}
