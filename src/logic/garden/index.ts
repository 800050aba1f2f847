// What programs may rely on. Every argument is checked here, so that nothing behind it need be.

import * as v from 'valibot';
import { checked, not } from '../checked.ts';
import { DESIGN, type Design } from './design.ts';
import type { Garden } from './rules.ts';
import * as rules from './rules.ts';
import * as solver from './solver.ts';

export { GARDENS } from './campaign.ts';
export { dailyGarden } from './daily.ts';
export type { Design } from './design.ts';
export type { Garden, GardenEvent } from './rules.ts';

const NO_GARDEN = not('A garden is what start() or play() gives');
const PLAYED = v.object({ design: DESIGN, moves: v.array(v.string(NO_GARDEN), NO_GARDEN) }, NO_GARDEN);
const replay = checked(({ design, moves }: Garden) => rules.replay(design, moves), [PLAYED]);

/** The gardens given out here, which need no second check. */
const KNOWN = new WeakSet<Garden>();

/** A garden from elsewhere, such as JSON, is played again from its design. */
const trusted = (garden: Garden): Garden => (KNOWN.has(garden) ? garden : replay(garden));

export const start = checked(
  (design: Design): Garden => {
    const garden = rules.start(design);
    KNOWN.add(garden);
    return garden;
  },
  [DESIGN],
);

export const play: typeof rules.play = (garden, move) => {
  const outcome = rules.play(trusted(garden), move);
  if (outcome.ok) KNOWN.add(outcome.state);
  return outcome;
};

export const toRows: typeof rules.toRows = (garden) => rules.toRows(trusted(garden));
export const winningMoves: typeof solver.winningMoves = (garden) => solver.winningMoves(trusted(garden));
