import { BARE, cellsWith, type Meadow, roundOf } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import type { Heading } from '../../play/dandelion/table.ts';
import { sideEmblem } from '../names.ts';
import { type Child, h } from '../widgets/dom.ts';
import { stat } from '../widgets/stat.ts';
import { goalLine } from './goal-picture.ts';

/** Whose turn it is, against whom, how the game stands, and what it is played for. */
export function headingParts({ side, turn, aside, score, goal }: Heading, meadow: Meadow): Child[] {
  return [
    h('div', { class: 'turn' }, sideEmblem(side), stat(turn.name, turn.value)),
    aside && stat(aside.name, aside.value, aside.outOf),
    stat('Round', roundOf(meadow), MODES[meadow.setup.mode].rounds),
    score ? stat(score.name, score.value) : stat('Bare', cellsWith(meadow, BARE).length),
    goalLine(goal),
  ];
}
