import { LEVELS, type Level, SIDES, type Side } from '../../logic/dandelion/modes.ts';
import { capitalised } from '../../logic/words.ts';
import { sideEmblem } from '../names.ts';
import { choice, type Option } from '../widgets/choice.ts';

export function named<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function opponentChoice(
  chosen: Level | null,
  onChoose: (computer: Level | null) => void,
): HTMLElement {
  return choice('Against', [...named(LEVELS), { value: null, label: 'Friend' }], chosen, onChoose);
}

export function sideChoice(name: string, chosen: Side, onChoose: (side: Side) => void): HTMLElement {
  const options = named(SIDES).map((option) => ({ ...option, picture: sideEmblem(option.value) }));
  return choice(name, options, chosen, onChoose);
}
