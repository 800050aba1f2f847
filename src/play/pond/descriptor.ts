import type { Coded } from '../../logic/pond/codes.ts';
import { POND_RULEBOOK } from '../../logic/pond/rulebook.ts';
import type { OutingData } from '../../logic/pond/saved.ts';
import { newPractice, newRun } from '../../logic/pond/sources.ts';
import type { Descriptor } from '../descriptor.ts';
import { checkRoute } from './editor/route-check.ts';
import { openDailyPond, openOuting, startRun } from './launch.ts';
import { prepareLayouts } from './layouts.ts';
import { OutingSession } from './outing-session.ts';
import { describeOuting } from './wording.ts';

export const POND: Descriptor<OutingData, Coded> = {
  rulebook: POND_RULEBOOK,
  places: ['journey'],
  doors: (app) => [
    { card: 'pond', name: 'door.journey', art: 'boat', line: '', open: () => app.goTo('journey') },
    { card: 'pond', name: 'door.run', art: 'flag', line: '', open: () => startRun(app) },
  ],
  daily: {
    name: 'today.pond',
    art: 'pad',
    emoji: '🐸',
    open: openDailyPond,
    solved: (records) => ({
      inTime: Object.keys(records.dailyPonds),
      late: Object.keys(records.offDayPonds),
    }),
    effort: ({ progress: { records } }, day) => records.dailyPonds[day] ?? records.offDayPonds[day],
  },
  openCode: (app, { outing }) => openOuting(app, outing),
  summarise: describeOuting,
  sharings({ data: { outing }, preview }) {
    if (outing.kind !== 'run') return [{ label: 'This pond', game: { kind: 'outing', outing } }];
    // From a later level, a run could not be won.
    const run = { label: 'The whole run', game: { kind: 'outing', outing: newRun(outing.seed) } } as const;
    const pond = newPractice(outing.seed, preview.counts.level);
    return [run, { label: 'This pond alone', game: { kind: 'outing', outing: pond } }];
  },
  prepare: ({ environment: { worker } }, { outing }, onReady) =>
    checkRoute(worker, outing, onReady) ?? prepareLayouts(worker, outing, onReady),
  earnedSoFar({ data, preview }) {
    const { cleared, retries, hints } = preview.counts;
    return data.outing.kind === 'run' && cleared > 0 ? { bestRun: { cleared, retries, hints } } : {};
  },
  open: (app, game) => new OutingSession(app, game),
};
