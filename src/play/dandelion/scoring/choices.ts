import { MODES } from '../../../logic/dandelion/modes.ts';
import { bestKnownScore } from '../../../logic/dandelion/scoring/records.ts';
import type { Records, Settings } from '../../../logic/progress/progress.ts';
import type { App } from '../../app.ts';
import { startScored, startSolo } from './launch.ts';

type Choices = Required<Settings['moreWays']>;

export function isMatched({ soloBests }: Records, size: number): boolean {
  return soloBests[size] >= bestKnownScore(size);
}

/** What was chosen last. At first, New game's players and the smallest board with a record left to match. */
export function chosenWay({ progress: { settings, records } }: App): Choices {
  const { sizes } = MODES.solo;
  const unmatched = sizes.find((size) => !isMatched(records, size)) ?? sizes[0];
  const { mode, players = settings.players, size = unmatched } = settings.moreWays;
  return { mode, players, size };
}

/** It leaves alone what the menu's card starts. */
export function chooseWay(app: App, changes: Partial<Choices>): void {
  app.changeSettings({ moreWays: { ...app.progress.settings.moreWays, ...changes } });
}

export function startChosenWay(app: App): void {
  const { mode, players, size } = chosenWay(app);
  ({ scored: () => startScored(app, players), solo: () => startSolo(app, size) })[mode]();
}
