import { type Goal, MODES, type Side } from '../../logic/dandelion/modes.ts';
import { aimOf } from '../../logic/dandelion/narration.ts';
import type { Setup } from '../../logic/dandelion/setup.ts';

/** What one side is playing for. */
export interface Aim {
  /** Null in a game played for a score, which has no picture. */
  readonly goal: Goal | null;
  readonly side: Side;
  readonly name: string;
  readonly text: string;
}

export function aimFor(setup: Pick<Setup, 'mode' | 'goal'>, side: Side, name = 'Goal:'): Aim {
  return { goal: MODES[setup.mode].scoring ? null : setup.goal, side, name, text: aimOf(setup, side) };
}
