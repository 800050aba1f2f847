import { sureCells } from '../../logic/dandelion/ideas/sight.ts';
import type { Cell } from '../../logic/grid.ts';
import type { App } from '../app.ts';
import type { Message } from '../message.ts';
import type { Display, Tool } from './table.ts';
import { LABELS } from './teaching-wording.ts';
import { SAYS, sureCellsShown } from './wording.ts';

/** Null unless the display has a switch for them, and it is on. */
export function sureCellsIn({ meadow, tools }: Display): readonly Cell[] | null {
  return tools.some(({ purpose, isOn }) => purpose === 'sure' && isOn) ? sureCells(meadow) : null;
}

export function sureTool(app: App, meadow: Display['meadow'], say: (note: Message) => void): Tool {
  const isOn = app.progress.settings.sureCells;
  const run = (): void => {
    app.changeSettings({ sureCells: !isOn });
    say({ text: isOn ? SAYS.sureCellsHidden : sureCellsShown(sureCells(meadow).length) });
  };
  return { label: LABELS.sure, purpose: 'sure', isOn, run };
}
