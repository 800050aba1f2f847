import { JOURNEY } from '../../../logic/pond/journey/index.ts';
import type { PieceKind } from '../../../logic/pond/pieces.ts';
import type { OutingData } from '../../../logic/pond/saved.ts';
import { type Outing, sourceOf } from '../../../logic/pond/sources.ts';
import type { KeptGame } from '../../../logic/progress/progress.ts';
import { countOf } from '../../../logic/words.ts';
import type { Summary } from '../../app.ts';
import { PONDS_TO_OPEN, pondsIn, type Spot, type Standing } from './standing.ts';

export const JOURNEY_SAYS = {
  title: 'The Journey',
  task: 'Land on every pad to reach the bank.',
  terms: 'Restarts are free.',
  cleared: 'Pond cleared!',
  finished: 'Journey’s end!',
  unaided: 'You took no hint: that earns a star!',
  starKept: 'Its star is already yours.',
  starWaits: 'Clear it with no hint to earn its star.',
  endless: 'Endless ponds',
  home: 'From the dawn mist to the fireflies, the frog is home. Every water now has endless ponds.',
} as const;

/** Short enough to stay in view beside the pond. */
export const BRIEF_RULES: Readonly<Record<PieceKind, string>> = {
  current: 'Leave with the flow',
  reeds: 'Just a wall',
  lotus: 'Land twice',
  bud: 'Jump over, then land',
  turtle: 'Land on it while up',
};

/** Turtles are timed by counting hops. */
export const beatLine = (hop: number): string => `Next is hop ${hop}`;

const waterName = (water: number): string => JOURNEY[water - 1].name;

export const endlessTitle = (water: number): string => `Endless ${waterName(water)}`;
export const nextPondLine = ({ water, number }: Spot): string =>
  `Journey ${water}-${number} · ${JOURNEY[water - 1].ponds[number - 1].name}`;
export const onToWater = (water: number): string => `On to ${waterName(water)}`;
export const waterOpened = (water: number): string => `${waterName(water)} is now open.`;
export const allCleared = (total: number): string => `All ${total} ponds are cleared, and the frog is home.`;
export const clearedLine = (name: string): string => `You cleared “${name}”.`;

export function waterNote(standing: Standing, water: number): string {
  if (!standing.isOpen(water)) return `Clear ${PONDS_TO_OPEN} ponds of ${waterName(water - 1)} to open it.`;
  const cleared = standing.cleared(water);
  const tally = `${cleared} of ${pondsIn(water)} cleared.`;
  const isNextShut = water < JOURNEY.length && cleared < PONDS_TO_OPEN;
  return isNextShut ? `${tally} Clear ${PONDS_TO_OPEN} to go on.` : tally;
}

/** What a pond that stands alone is called: its kind, where it lies, and its own name. Null for any other. */
export function namesOf(outing: Outing): { kind: string; place: string; name: string } | null {
  const source = sourceOf(outing);
  switch (source.kind) {
    case 'journey': {
      const { water, number, name } = source;
      return { kind: 'Journey', place: `${waterName(water)} ${water}-${number}`, name };
    }
    case 'endless':
      return { kind: 'Endless', place: `Seed ${outing.seed}`, name: endlessTitle(source.water) };
    case 'own':
      return { kind: 'Lily Pond', place: 'A player’s pond', name: source.name };
    default:
      return null;
  }
}

export function describeSingle({ data, preview }: KeptGame<OutingData>): Summary | null {
  const names = namesOf(data.outing);
  const { hints } = preview.counts;
  const cleared = hints === 0 ? 'Cleared with no hint' : `Cleared, ${countOf(hints, 'hint')}`;
  const standing = preview.isWon ? cleared : 'Not cleared yet';
  return names && { title: names.name, detail: names.place, standing };
}
