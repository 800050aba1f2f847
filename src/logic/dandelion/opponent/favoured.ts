import { type PlainKey, say } from '../../say.ts';
import type { Side } from '../modes.ts';
import { resolveSetup, type SetupOptions } from '../setup.ts';

/** By mode, or more narrowly by its goal and size. docs/dandelion.md gives the evidence for each. */
const FAVOURS: Readonly<Record<string, readonly [Side, PlainKey]>> = {
  basic: ['dandelion', 'favour.innerOpening'],
  normal: ['dandelion', 'favour.anyOpening'],
  expert: ['wind', 'favour.wind'],
  'expert cover': ['dandelion', 'favour.dandelion'],
  'expert cover 15': ['dandelion', 'favour.slightly'],
  classic: ['dandelion', 'favour.anyOpening'],
  'classic cover 6': ['wind', 'favour.windAlways'],
  scored: ['wind', 'favour.rivals'],
  solo: ['dandelion', 'favour.partners'],
};

/** With one sentence for the set-up screen. */
export function favouredSide(options: SetupOptions): { side: Side; note: string } {
  const { mode, size, goal } = resolveSetup(options);
  const [side, note] = FAVOURS[`${mode} ${goal} ${size}`] ?? FAVOURS[`${mode} ${goal}`] ?? FAVOURS[mode];
  return { side, note: say(note) };
}
