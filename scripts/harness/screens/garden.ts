import { STOPS, stopOf } from '../../../src/logic/garden/campaign.ts';
import type { Design } from '../../../src/logic/garden/design.ts';
import { type GardenData, newGarden } from '../../../src/logic/garden/saved.ts';
import type { Screen } from '../screen.ts';

function gardenAt(id: string, moves = ''): GardenData {
  return { ...newGarden(id, stopOf(id)?.garden as Design), moves: moves.split(' ').filter(Boolean) };
}

function solvedUpTo(count: number): Screen['records'] {
  const gardensSolved = STOPS.slice(0, count).map(({ id }) => id);
  return { gardensSolved, gardensUnaided: gardensSolved.filter((_, index) => index % 3 !== 1) };
}

export const GARDEN_SCREENS = {
  'garden-first': { game: gardenAt('1-1'), isFirstVisit: true },
  'garden-rocks': { game: gardenAt('2-8', 'a2 S') },
  'garden-lost': { game: gardenAt('3-5', 'e3 S d2 SW') },
  'garden-hint': { game: gardenAt('4-5'), press: ['Hint'], awaits: '.note[data-tone=hint]' },
  'garden-whale': { game: gardenAt('5-7', 'f3 W') },
  'garden-unsure': { game: gardenAt('6-8', 'c4 N') },
  'garden-won': { game: gardenAt('1-1', 'a3 E'), records: solvedUpTo(1) },
  'garden-finale': { game: gardenAt('6-8', 'c4 N e3 N c5 NW d3'), records: solvedUpTo(48) },
  'garden-daily': { code: 'garden/2027-03-13', awaits: '.garden' },
  'garden-map': { place: 'gardens', others: [gardenAt('3-4')], records: solvedUpTo(19) },
  'garden-help': { game: gardenAt('1-1'), press: ['How to play'], choose: 'Pieces' },
} satisfies Record<string, Screen>;
