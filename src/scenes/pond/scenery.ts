import type { Outing } from '../../logic/pond/sources.ts';

/** The lotus garden at noon. The summer pond's fish would pass for dived turtles. */
export const PLAYERS_WATER = 2;

/** Which of the Journey's waters an outing is set in, from 0. Undefined for the summer pond. */
export function sceneryOf({ kind, level }: Outing): number | undefined {
  if (kind === 'own') return PLAYERS_WATER;
  return kind === 'journey' || kind === 'endless' ? level - 1 : undefined;
}
