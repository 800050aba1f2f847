import { JOURNEY, journeyPond, waterOf } from '../../logic/pond/journey/index.ts';
import type { PieceKind } from '../../logic/pond/pieces.ts';
import { kindsIn } from '../../logic/pond/position.ts';
import { layoutFromRows } from '../../logic/pond/rows.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { Records } from '../../logic/progress/progress.ts';

/** One pond of the Journey. Both count from 1, and `number` is the one in its code, not its place on the path. */
export interface JourneyStop {
  readonly water: number;
  readonly number: number;
}

type JourneyRecords = Pick<Records, 'journeyCleared' | 'journeyUnaided' | 'journeyAhead'>;

/** This many cleared in one water open the next. */
export const PONDS_TO_OPEN = 5;

/** In the order that they are walked. */
const STOPS: readonly JourneyStop[] = JOURNEY.flatMap(({ path }, index) =>
  path.map((number) => ({ water: index + 1, number })),
);
/** The Journey ends here. What lies beyond is opened by stars. */
const MAIN_STOPS = STOPS.filter(({ water }) => waterOf(water).stars === 0);

const keyOf = ({ water, number }: JourneyStop): string => `${water}-${number}`;

/** Where a pond lies on its water's path, from 1. */
export function placeOnPath({ water, number }: JourneyStop): number {
  return waterOf(water).path.indexOf(number) + 1;
}

/** How far along the Journey the player is. A pond that a link opened in a shut water opens nothing until that water is reached. */
export class Standing {
  constructor(private readonly records: JourneyRecords) {}

  /** Of the waters that are open, so that it says nothing of one still to come. */
  get total(): number {
    return STOPS.filter(({ water }) => waterOf(water).stars === 0 || this.isOpen(water)).length;
  }

  get stars(): number {
    return STOPS.filter((stop) => this.hasStar(stop) && this.counts(stop)).length;
  }

  /** The last pond has been reached and cleared. */
  get isFinished(): boolean {
    return this.counts(MAIN_STOPS[MAIN_STOPS.length - 1]);
  }

  isCleared(stop: JourneyStop): boolean {
    return this.records.journeyCleared.includes(keyOf(stop));
  }

  hasStar(stop: JourneyStop): boolean {
    return this.records.journeyUnaided.includes(keyOf(stop));
  }

  /** In one water, or in all. */
  cleared(water?: number): JourneyStop[] {
    return STOPS.filter((stop) => (water ?? stop.water) === stop.water && this.isCleared(stop));
  }

  isOpen(water: number): boolean {
    const { stars } = waterOf(water);
    if (stars > 0)
      return MAIN_STOPS.filter((stop) => this.hasStar(stop) && this.counts(stop)).length >= stars;
    if (water === 1) return true;
    const before = this.cleared(water - 1);
    const walked = before.filter((stop) => !this.records.journeyAhead.includes(keyOf(stop)));
    return walked.length >= PONDS_TO_OPEN || (before.length >= PONDS_TO_OPEN && this.isOpen(water - 1));
  }

  /** Whether a pond with this piece in it has been cleared. */
  hasMet(kind: PieceKind): boolean {
    return this.cleared().some(({ water, number }) =>
      kindsIn(layoutFromRows(journeyPond(water, number).rows)).includes(kind),
    );
  }

  hasEndless(water: number): boolean {
    return waterOf(water).stars === 0 && (this.isOpen(water) || this.isFinished);
  }

  isFinale(stop: JourneyStop): boolean {
    return keyOf(stop) === keyOf(MAIN_STOPS[MAIN_STOPS.length - 1]) && this.isFinished;
  }

  /** The first open pond still to clear after `from`, going back for any that were passed by. */
  next(from?: JourneyStop): JourneyStop | undefined {
    const isWaiting = (stop: JourneyStop): boolean => !this.isCleared(stop) && this.isOpen(stop.water);
    const at = STOPS.findIndex((stop) => from && keyOf(stop) === keyOf(from));
    const here = STOPS.filter(({ water }) => water === from?.water);
    return [...STOPS.slice(at + 1), ...here, ...STOPS].find(isWaiting);
  }

  /** The records that clearing a pond now adds to. */
  earnedAt(stop: JourneyStop, isUnaided: boolean): JourneyRecords {
    const key = keyOf(stop);
    return {
      journeyCleared: [key],
      journeyUnaided: isUnaided ? [key] : [],
      journeyAhead: this.isOpen(stop.water) || this.isCleared(stop) ? [] : [key],
    };
  }

  /** What clearing a pond now brings about. */
  milestoneAt(stop: JourneyStop, isUnaided: boolean): PondData['milestone'] {
    const earned = this.earnedAt(stop, isUnaided);
    const joined = (name: keyof JourneyRecords): string[] => [...this.records[name], ...earned[name]];
    const after = new Standing({
      journeyCleared: joined('journeyCleared'),
      journeyUnaided: joined('journeyUnaided'),
      journeyAhead: joined('journeyAhead'),
    });
    const opened = JOURNEY.find((_, index) => after.isOpen(index + 1) && !this.isOpen(index + 1));
    if (opened) return opened.stars > 0 ? 'stars' : 'water';
    return !this.isCleared(stop) && after.cleared().length >= after.total && !after.next()
      ? 'all'
      : undefined;
  }

  private counts(stop: JourneyStop): boolean {
    return (
      this.isCleared(stop) && (!this.records.journeyAhead.includes(keyOf(stop)) || this.isOpen(stop.water))
    );
  }
}
