import { MODE_NAMES, MODES, type Mode } from '../../logic/dandelion/modes.ts';
import { MODE_RULES } from '../../logic/dandelion/wording.ts';
import { capitalised } from '../../logic/words.ts';
import { scoresHelp } from '../dandelion/scores-help.ts';
import { diagram } from '../widgets/diagram.ts';
import { glossary, openHelp } from '../widgets/help.ts';
import { KEYS, MODE_PICTURES, TURN_PICTURES } from './help-wording.ts';

const TOPICS = { dandelion: 'Dandelion' } as const;

function dandelionRules(first: Mode): HTMLElement[] {
  const modes = MODE_NAMES.toSorted((a, b) => Number(b === first) - Number(a === first));
  return [
    ...TURN_PICTURES.map((picture) => diagram('bed', ...picture)),
    ...modes.map((mode) => {
      const [rows, win] = MODE_PICTURES[mode];
      return diagram('bed', rows, `${capitalised(mode)}:`, `${win} ${MODE_RULES[mode]}`);
    }),
  ];
}

/** The mode being played is explained first. */
export function openHowToPlay(asked: keyof typeof TOPICS, mode: Mode = 'normal'): void {
  const pages = {
    Dandelion: () => dandelionRules(mode),
    Scores: scoresHelp,
    Controls: () => glossary(KEYS),
  };
  openHelp('How to play', pages, MODES[mode].scoring ? 'Scores' : TOPICS[asked]);
}
