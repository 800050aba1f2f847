import type { Side } from '../modes.ts';
import { resolveSetup, type SetupOptions } from '../setup.ts';

export interface Favour {
  readonly side: Side;
  /** One sentence for the set-up screen. */
  readonly note: string;
}

export function favouredSide(options: SetupOptions): Favour {
  const { mode, goal } = resolveSetup(options);
  return mode === 'expert' && goal === 'last-cell'
    ? { side: 'wind', note: 'Wind is heavily favoured: Dandelion needs it to slip.' }
    : { side: 'dandelion', note: 'Dandelion is favoured.' };
}
