import { STOPS, type Stop } from '../../logic/garden/campaign.ts';
import type { Records } from '../../logic/progress/progress.ts';

/** Solving this many of a chapter opens the next, so no one garden can block the way. */
const TO_MOVE_ON = 5;

/** How far the player has got in the campaign. */
export class Standing {
  constructor(private readonly records: Pick<Records, 'gardensSolved' | 'gardensUnaided'>) {}

  isSolved({ id }: Stop): boolean {
    return this.records.gardensSolved.includes(id);
  }

  isUnaided({ id }: Stop): boolean {
    return this.records.gardensUnaided.includes(id);
  }

  /** In one chapter, or in all. */
  solved(chapter?: number): number {
    return STOPS.filter((stop) => (chapter ?? stop.chapter) === stop.chapter && this.isSolved(stop)).length;
  }

  /** How many more of the chapter before must be solved. A garden solved by its code opens its chapter too. */
  owed(chapter: number): number {
    return chapter === 1 || this.solved(chapter) > 0 ? 0 : Math.max(0, TO_MOVE_ON - this.solved(chapter - 1));
  }

  /** The first garden that is open and unsolved after `last`, coming round to the start if need be. */
  next(last?: Stop): Stop | undefined {
    const from = last ? STOPS.indexOf(last) + 1 : 0;
    return [...STOPS.slice(from), ...STOPS.slice(0, from)].find(
      (stop) => !this.isSolved(stop) && this.owed(stop.chapter) === 0,
    );
  }
}
