import { hasLayout, keepLayout } from '../../logic/pond/generator.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { type Outing, type OutingKind, seedAfter } from '../../logic/pond/sources.ts';
import type { Cancel, JobRunner } from '../environment.ts';

type Wanted = readonly [seed: string, level: number, kind: OutingKind];

/** Every pond that an outing can come to from where it began, in order. */
function pondsOf({ kind, seed, level }: Outing): Wanted[] {
  if (kind === 'practice' || kind === 'endless')
    return [seed, seedAfter(seed)].map((each) => [each, level, kind]);
  const count = kind === 'run' ? LEVEL_COUNT - level + 1 : 1;
  return Array.from({ length: count }, (_, index) => [seed, level + index, kind]);
}

/** Has the worker make the ponds that replaying an outing needs, so that the page does not. */
export function prepareLayouts(worker: JobRunner, outing: Outing, onReady: () => void): Cancel | null {
  const hasMovedOn = outing.kind === 'run' && outing.moves !== '';
  return fetchLayouts(worker, pondsOf(outing).slice(0, hasMovedOn ? undefined : 1), onReady);
}

/** Likewise for the ponds still to come. A player who outruns the worker has that pond made on the page. */
export function fetchLayoutsAhead(worker: JobRunner, outing: Outing): void {
  fetchLayouts(worker, pondsOf(outing), () => undefined);
}

function fetchLayouts(worker: JobRunner, wanted: readonly Wanted[], onReady: () => void): Cancel | null {
  const missing = wanted.filter((pond) => !hasLayout(...pond));
  const cancels = missing.map(([seed, level, kind], index) =>
    worker.run('layoutOf', [seed, level, kind], (layout) => {
      keepLayout(seed, level, layout, kind);
      if (index === missing.length - 1) onReady();
    }),
  );
  if (missing.length === 0) return null;
  return () => {
    for (const cancel of cancels.toReversed()) cancel();
  };
}
