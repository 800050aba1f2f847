import { newPractice, newRun } from '../../logic/pond/sources.ts';
import type { OutingData } from '../../logic/progress/index.ts';
import type { GameKind } from '../game-kind.ts';
import { checkRoute } from './editor/route-check.ts';
import { prepareLayouts } from './layouts.ts';
import { OutingSession } from './outing-session.ts';
import { describeOuting } from './wording.ts';

export const POND: GameKind<OutingData> = {
  describe: describeOuting,
  sharings({ data: { outing }, preview }) {
    if (outing.kind !== 'run') return [{ label: 'This pond', game: { kind: 'outing', outing } }];
    // From a later level, a run could not be won.
    const run = { label: 'The whole run', game: { kind: 'outing', outing: newRun(outing.seed) } } as const;
    const pond = newPractice(outing.seed, preview.counts.level);
    return [run, { label: 'This pond alone', game: { kind: 'outing', outing: pond } }];
  },
  isMain: ({ outing }) => ['run', 'journey', 'endless'].includes(outing.kind),
  hasReview: () => false,
  prepare: ({ environment: { worker } }, { outing }, onReady) =>
    checkRoute(worker, outing, onReady) ?? prepareLayouts(worker, outing, onReady),
  earnedSoFar({ data, preview }) {
    const { cleared, retries, hints } = preview.counts;
    return data.outing.kind === 'run' && cleared > 0 ? { bestRun: { cleared, retries, hints } } : {};
  },
  open: (app, game) => new OutingSession(app, game),
};
