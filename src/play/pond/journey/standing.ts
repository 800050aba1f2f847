import { JOURNEY } from '../../../logic/pond/journey/index.ts';
import type { OutingData } from '../../../logic/pond/saved.ts';
import type { Records } from '../../../logic/progress/progress.ts';

/** One pond of the Journey. Both count from 1. */
export interface Spot {
  readonly water: number;
  readonly number: number;
}

/** This many cleared in one water open the next. */
export const PONDS_TO_OPEN = 5;

const SPOTS: readonly Spot[] = JOURNEY.flatMap(({ ponds }, water) =>
  ponds.map((_, number) => ({ water: water + 1, number: number + 1 })),
);
const LAST = SPOTS[SPOTS.length - 1];

const keyOf = ({ water, number }: Spot): string => `${water}-${number}`;

export function isLast(spot: Spot): boolean {
  return keyOf(spot) === keyOf(LAST);
}

export function pondsIn(water: number): number {
  return JOURNEY[water - 1].ponds.length;
}

/** How far along the Journey the player is. A pond opened by its code counts like any other. */
export class Standing {
  readonly total = SPOTS.length;

  constructor(private readonly records: Records) {}

  /** The last pond has been cleared, which opens the endless ones. */
  get isFinished(): boolean {
    return this.isCleared(LAST);
  }

  get unaided(): number {
    return SPOTS.filter((spot) => this.isUnaided(spot)).length;
  }

  isCleared(spot: Spot): boolean {
    return this.records.journeyCleared.includes(keyOf(spot));
  }

  isUnaided(spot: Spot): boolean {
    return this.records.journeyUnaided.includes(keyOf(spot));
  }

  /** In one water, or in all. */
  cleared(water?: number): number {
    return SPOTS.filter((spot) => (water ?? spot.water) === spot.water && this.isCleared(spot)).length;
  }

  isOpen(water: number): boolean {
    return water === 1 || this.cleared(water - 1) >= PONDS_TO_OPEN;
  }

  /** The first open pond still to clear after `from`, going back for any that were passed by. */
  next(from?: Spot): Spot | undefined {
    const waiting = SPOTS.filter((spot) => this.isOpen(spot.water) && !this.isCleared(spot));
    if (!from) return waiting[0];
    const { water, number } = from;
    const ahead = waiting.find((spot) => (spot.water === water ? spot.number > number : spot.water > water));
    return ahead ?? waiting.find((spot) => spot.water === water) ?? waiting[0];
  }

  /** What clearing this pond now would bring about. */
  milestoneAt(spot: Spot): OutingData['milestone'] {
    if (this.isCleared(spot)) return undefined;
    if (this.cleared() + 1 === this.total) return 'all';
    const opensNext = spot.water < JOURNEY.length && this.cleared(spot.water) + 1 === PONDS_TO_OPEN;
    return opensNext ? 'water' : undefined;
  }
}
