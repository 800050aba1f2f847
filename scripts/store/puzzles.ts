// The puzzles in the pictures. They are found by name, so that the campaigns can be reordered.
import { STOPS } from '../../src/logic/garden/campaign.ts';
import { start } from '../../src/logic/garden/rules.ts';
import { newGarden } from '../../src/logic/garden/saved.ts';
import { winningLine } from '../../src/logic/garden/solver.ts';
import type { Cardinal } from '../../src/logic/grid.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { stateOf } from '../../src/logic/pond/match.ts';
import { linksAlong } from '../../src/logic/pond/pencil/sketch.ts';
import { journeyAt, journeyUpTo } from '../harness/games.ts';
import type { Screen } from '../harness/screen.ts';

/** A puzzle part of the way through, and the player's moves that finish it. */
interface Puzzle<Move> {
  readonly screen: Screen;
  readonly rest: readonly Move[];
}

function placeOf(name: string): { water: number; number: number } {
  const places = JOURNEY.flatMap(({ ponds }, water) =>
    ponds.map((pond, index) => ({ name: pond.name, water: water + 1, number: index + 1 })),
  );
  const place = places.find((pond) => pond.name === name);
  if (!place) throw new Error(`The Journey has no pond called “${name}”.`);
  return place;
}

export function pondNamed(name: string, hops = 0): Puzzle<Cardinal> {
  const { water, number } = placeOf(name);
  // A player who has come this far is no longer taught the pieces.
  const before = 8 * (water - 1) + JOURNEY[water - 1].path.indexOf(number);
  return {
    screen: { game: journeyAt(water, number, hops), records: journeyUpTo(before) },
    rest: [...journeyAt(water, number).moves.slice(hops)] as Cardinal[],
  };
}

/** A pond before its first hop, with the start of its route drawn in pencil. */
export function pencilled(name: string, hops: number): Screen {
  const { water, number } = placeOf(name);
  const trail = Array.from(
    { length: hops + 1 },
    (_, made) => stateOf(journeyAt(water, number, made)).pond.frog,
  );
  const sketch = { links: linksAlong(trail) };
  return { ...pondNamed(name).screen, game: { kind: 'pond', match: journeyAt(water, number, 0), sketch } };
}

export function gardenNamed(name: string, flowers = 0): Puzzle<string> {
  const stop = STOPS.find(({ garden }) => garden.name === name);
  if (!stop) throw new Error(`There is no garden called “${name}”.`);
  // Flowers and gusts alternate.
  const line = winningLine(start(stop.garden));
  return {
    screen: { game: { ...newGarden(stop.id, stop.garden), moves: line.slice(0, 2 * flowers) } },
    rest: line.filter((_, index) => index % 2 === 0).slice(flowers),
  };
}
