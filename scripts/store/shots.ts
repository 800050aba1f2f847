// The page's screenshots, in its order: whole screens, as a player sees them.
import { journeyAt, journeyUpTo, matchAfter } from '../harness/games.ts';
import type { Screen } from '../harness/screen.ts';
import { SCREENS } from '../harness/screens.ts';
import type { Film, Framing } from './film.ts';
import { gardenNamed, pencilled, pondNamed } from './puzzles.ts';

interface Shot {
  readonly screen: Screen;
  readonly framing?: Framing;
  /** Plays up to the moment, and photographs it. */
  take?(film: Film): Promise<Buffer>;
}

const stitches = pondNamed('Stitches', 1);
const bridge = gardenNamed('Under the Bridge', 1);
const whale = gardenNamed('Tail of the Whale', 2);

export const SHOTS: Record<string, Shot> = {
  '1-stitches': {
    screen: stitches.screen,
    async take(film) {
      await film.hop(stitches.rest[0]);
      await film.photo(300);
      await film.hop(stitches.rest[1]);
      return film.photo(180);
    },
  },
  '2-garden': {
    screen: bridge.screen,
    async take(film) {
      await film.pointAt(bridge.rest[0]);
      return film.photo(400);
    },
  },
  '3-pencil': { screen: pencilled('Closing Door', 7) },
  '4-gust': {
    screen: whale.screen,
    async take(film) {
      await film.plant(whale.rest[0]);
      return film.photo(750);
    },
  },
  '5-versus': { screen: { game: { ...matchAfter({ mode: 'expert', size: 7 }, 8), computer: 'hard' } } },
  '6-rush': { screen: SCREENS['rush-streak'] },
  '7-journey': { screen: { place: 'journey', others: [journeyAt(3, 4)], records: journeyUpTo(20) } },
  '8-phone': { screen: pondNamed('Homecoming').screen, framing: { width: 390, height: 844, scale: 2 } },
};
