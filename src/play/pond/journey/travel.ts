import { newEndless, newJourney, nextEndless, sourceOf } from '../../../logic/pond/sources.ts';
import { gamesOf, type KeptGame } from '../../../logic/progress/progress.ts';
import type { App } from '../../app.ts';
import { openOuting } from '../launch.ts';
import { type Spot, Standing } from './standing.ts';
import { endlessTitle, nextPondLine } from './wording.ts';

export function openJourneyPond(app: App, { water, number }: Spot): void {
  openOuting(app, newJourney(water, number));
}

/** Returns to the water's endless pond if one is under way. */
export function openEndless(app: App, water: number): void {
  const held = gamesOf(app.progress.games, 'pond').find(
    ({ data: { outing }, isSeen }) => outing.kind === 'endless' && outing.level === water && !isSeen,
  );
  if (held) app.open(held);
  else app.start({ kind: 'pond', outing: newEndless(water, app.environment.freshSeed()) });
}

/** The Journey's pond that was played last. */
export function lastVisit({ progress }: App): Spot | undefined {
  const game = gamesOf(progress.games, 'pond').find(({ data }) => data.outing.kind === 'journey');
  const source = game && sourceOf(game.data.outing);
  return source?.kind === 'journey' ? source : undefined;
}

/** The water of an endless pond, if one has been played since any pond of the Journey. */
export function lastEndless({ progress }: App): number | undefined {
  const outing = gamesOf(progress.games, 'pond')
    .map(({ data }) => data.outing)
    .find(({ kind }) => kind === 'journey' || kind === 'endless');
  return outing?.kind === 'endless' ? outing.level : undefined;
}

/** The pond that follows a cleared one, along the Journey or in an endless water. */
export function pondAfter(app: App, { data }: KeptGame): { line: string; run(): void } | null {
  if (data.kind !== 'pond') return null;
  const source = sourceOf(data.outing);
  if (source.kind === 'endless')
    return { line: endlessTitle(source.water), run: () => openOuting(app, nextEndless(data.outing)) };
  const next = source.kind === 'journey' && new Standing(app.progress.records).next(source);
  return next ? { line: nextPondLine(next), run: () => openJourneyPond(app, next) } : null;
}
