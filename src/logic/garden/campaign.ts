import { type PlainKey, say } from '../say.ts';
import type { Design } from './design.ts';

export interface NamedGarden extends Design {
  readonly name: string;
  /** The one thought that solves it, worded as a first hint. */
  readonly idea: string;
}

export interface Chapter {
  readonly name: string;
  /** What is new in it. */
  readonly rule: string;
  readonly gardens: readonly NamedGarden[];
}

const BLOOMS = { blooms: true };
const LAST_CELL = { goal: 'last-cell' } as const;

// The words are getters, so that they follow the player's language.
function garden(
  name: PlainKey,
  idea: PlainKey,
  gusts: string,
  rows: string[],
  ...settings: Partial<Design>[]
): NamedGarden {
  const words = {
    get name() {
      return say(name);
    },
    get idea() {
      return say(idea);
    },
  };
  return Object.assign(words, { rows, forecast: gusts.split(' ') }, ...settings);
}

function chapter(name: PlainKey, rule: PlainKey, gardens: NamedGarden[]): Chapter {
  return {
    get name() {
      return say(name);
    },
    get rule() {
      return say(rule);
    },
    gardens,
  };
}

/** Model-chosen: most from the candidates of `scripts/gardens/find.ts`, and the first of each kind drawn outright. */
// biome-ignore format: each garden is a picture
export const GARDENS: readonly Chapter[] = [
  chapter('garden.meadow', 'garden.meadow.rule', [
    garden('garden.firstPuff', 'garden.firstPuff.idea', 'E', [
      '~s~s~',
      'sssss',
      '.....',
      '~sss~',
      '~~s~~',
    ]),
    garden('garden.boot', 'garden.boot.idea', 'S E', [
      '.s~~',
      '.s~~',
      '.sss',
      '....',
    ]),
    garden('garden.gate', 'garden.gate.idea', 'E S', [
      '....',
      '.~~.',
      '.~~.',
      '.~~.',
    ]),
    garden('garden.kite', 'garden.kite.idea', 'N NE', [
      '~..~',
      '~..~',
      '~.~~',
      '.~~~',
    ]),
    garden('garden.boat', 'garden.boat.idea', 'NW NE N', [
      '~~.~~',
      '~~..~',
      '~~.~~',
      '.....',
      '~...~',
    ]),
    garden('garden.cup', 'garden.cup.idea', 'W SW NW', [
      '.~.',
      '.~.',
      '...',
    ]),
    garden('garden.duck', 'garden.duck.idea', 'E N NE', [
      '~..~',
      '...~',
      '~...',
      '~...',
    ]),
    garden('garden.tulip', 'garden.tulip.idea', 'N NE NW', [
      '.~.~.',
      '.....',
      '~...~',
      '~~.~~',
      '~~.~~',
    ]),
  ]),
  chapter('garden.hill', 'garden.hill.rule', [
    garden('garden.shoe', 'garden.shoe.idea', 'N E', [
      '~~~~~',
      '.s~~~',
      '.ss~~',
      '..#..',
      '~~~~~',
    ]),
    garden('garden.bun', 'garden.bun.idea', 'NE E SE', [
      '~..~',
      '..#.',
      '....',
      '~..~',
    ]),
    garden('garden.molehill', 'garden.molehill.idea', 'S SW SE', [
      '~~~~~',
      '~~.~~',
      '~..#~',
      '.....',
      '~~~~~',
    ]),
    garden('garden.horseshoe', 'garden.horseshoe.idea', 'W SW S SE', [
      '.~~~.',
      '.~~~#',
      '.~~~.',
      '..~..',
      '~...~',
    ]),
    garden('garden.window', 'garden.window.idea', 'S NW W', [
      '....',
      '.~~#',
      '.~~.',
      '....',
    ]),
    garden('garden.umbrella', 'garden.umbrella.idea', 'S SW W', [
      '~...~',
      '...#.',
      '~~.~~',
      '~~.~~',
      '~..~~',
    ]),
    garden('garden.key', 'garden.key.idea', 'NW E NE', [
      '~~~~~',
      '...~~',
      '.~...',
      '.#.~.',
      '~~~~~',
    ]),
    garden('garden.dog', 'garden.dog.idea', 'S SW SE E', [
      '~~~.~',
      '.~~..',
      '.#..~',
      '....~',
      '.~~.~',
    ]),
  ]),
  chapter('garden.park', 'garden.park.rule', [
    garden('garden.sandwich', 'garden.sandwich.idea', 'SE E', [
      '...',
      '~x~',
      '...',
    ]),
    garden('garden.cherry', 'garden.cherry.idea', 'E E', [
      '~~~~~',
      '~~.x~',
      '.....',
      'sssss',
      '~sss~',
    ]),
    garden('garden.flag', 'garden.flag.idea', 'E SE S', [
      '....',
      '....',
      '.~x~',
      '.~~~',
    ]),
    garden('garden.hat', 'garden.hat.idea', 'NE SE E', [
      '~~~~~',
      '~...~',
      '~...~',
      '.....',
      '~~~~x',
    ]),
    garden('garden.bridge', 'garden.bridge.idea', 'S SW W', [
      '~~~~~',
      '~...~',
      '.....',
      '..~..',
      '.~x~.',
    ]),
    garden('garden.sock', 'garden.sock.idea', 'S NE E', [
      '~~..',
      '~~..',
      '....',
      '.#.x',
    ]),
    garden('garden.fish', 'garden.fish.idea', 'SW W S', [
      '~~~~~',
      '~..~.',
      '.....',
      '~..~.',
      '~x~~~',
    ]),
    garden('garden.rocket', 'garden.rocket.idea', 'E SE S E', [
      '~~.x~',
      '~...~',
      '~...~',
      '.....',
      '.~.~.',
    ]),
  ]),
  chapter('garden.orchard', 'garden.orchard.rule', [
    garden('garden.rake', 'garden.rake.idea', 'E S', [
      '~~.~~',
      '~~.~~',
      '....s',
      '.~.~.',
      '.~.~.',
    ], BLOOMS),
    garden('garden.heart', 'garden.heart.idea', 'W W SW', [
      '~.~.~',
      '.....',
      '.....',
      '~...~',
      '~~.~~',
    ], BLOOMS),
    garden('garden.cat', 'garden.cat.idea', 'S SW E', [
      '.~~~.',
      '.....',
      '.....',
      '~...~',
      '~~~~~',
    ], BLOOMS),
    garden('garden.anchor', 'garden.anchor.idea', 'E S SE', [
      '~~.~~',
      '~...~',
      '~~.~~',
      '.~.~.',
      '.....',
    ], BLOOMS),
    garden('garden.swan', 'garden.swan.idea', 'E SE SE NE', [
      '..~~~',
      '~.~~~',
      '~.~~.',
      '~....',
      '~...~',
    ], BLOOMS),
    garden('garden.toadstool', 'garden.toadstool.idea', 'SE SE E', [
      '~...~',
      '.....',
      '.....',
      '~~.x~',
      '~~.~~',
    ], BLOOMS),
    garden('garden.jellyfish', 'garden.jellyfish.idea', 'SW N W', [
      '~...~',
      '.....',
      '.~.~.',
      '.~.~.',
      '~~.~~',
    ], BLOOMS),
    garden('garden.apple', 'garden.apple.idea', 'NW N W', [
      '~~.~~',
      '~...~',
      '.....',
      '.....',
      '~...~',
    ], BLOOMS),
  ]),
  chapter('garden.dusk', 'garden.dusk.rule', [
    garden('garden.candle', 'garden.candle.idea', 'S S', [
      '~~.~~',
      '~~.~~',
      '~~.~~',
      's~.~s',
      'sssss',
    ], LAST_CELL),
    garden('garden.snake', 'garden.snake.idea', 'N W SW', [
      '~...',
      '~.~~',
      '~.~~',
      '..~~',
    ], LAST_CELL),
    garden('garden.plane', 'garden.plane.idea', 'E N NE', [
      '~~~~~',
      '.~.~~',
      '.....',
      '~~.~~',
      '~~~~~',
    ], LAST_CELL),
    garden('garden.moon', 'garden.moon.idea', 'NE NE E SE', [
      '~...~',
      '..~~~',
      '..~~~',
      '..~~~',
      '~...~',
    ], LAST_CELL, BLOOMS),
    garden('garden.leaf', 'garden.leaf.idea', 'N NW W S', [
      '~~...',
      '~....',
      '~....',
      '~...~',
      '.~~~~',
    ], LAST_CELL),
    garden('garden.evening', 'garden.evening.idea', 'W SW NW N', [
      '~~.~~',
      '.....',
      '~...~',
      '~...~',
      '~.~.~',
    ], LAST_CELL),
    garden('garden.whale', 'garden.whale.idea', 'W W SW SW', [
      '~~~~~~',
      '~...~.',
      '....~.',
      '......',
      '~....~',
      '~~~~~~',
    ], LAST_CELL, BLOOMS),
    garden('garden.teapot', 'garden.teapot.idea', 'W NW N SW', [
      '~~.~~',
      '.~..~',
      '.....',
      '~....',
      '~...~',
    ], LAST_CELL),
  ]),
  chapter('garden.cliff', 'garden.cliff.rule', [
    garden('garden.hammock', 'garden.hammock.idea', 'N E|W', [
      '~~~~~',
      '.~~~s',
      '.~~~s',
      '.....',
      '~~~~~',
    ]),
    garden('garden.signpost', 'garden.signpost.idea', 'E|W S', [
      '...',
      '~.~',
      '~.~',
    ]),
    garden('garden.tent', 'garden.tent.idea', 'W N|E N|NE', [
      '~.~',
      '...',
      '.~.',
    ]),
    garden('garden.pennant', 'garden.pennant.idea', 'NW SE|W S', [
      '..x~',
      '....',
      '..~~',
      '.~~~',
    ]),
    garden('garden.chair', 'garden.chair.idea', 'N N|E SW', [
      '.~~~',
      '.~~~',
      '...~',
      '.~.~',
    ]),
    garden('garden.vane', 'garden.vane.idea', 'N NW NE|W', [
      '~~.~~',
      '~~.~~',
      '.....',
      '~~.~~',
      '~~.~~',
    ]),
    garden('garden.pinwheel', 'garden.pinwheel.idea', 'E E|S NW', [
      '~.~~',
      '~...',
      '...~',
      '~~.~',
    ], BLOOMS),
    garden('garden.cactus', 'garden.cactus.idea', 'N N|NE NW W', [
      '~~.~~',
      '.~.~.',
      '.....',
      '~~.~~',
      '~~.~~',
    ], LAST_CELL),
  ]),
];

/** One garden of the campaign. */
export interface Stop {
  /** As in its code: `2-5`. */
  readonly id: string;
  /** Both count from 1. */
  readonly chapter: number;
  readonly number: number;
  readonly garden: NamedGarden;
}

export const STOPS: readonly Stop[] = GARDENS.flatMap(({ gardens }, chapter) =>
  gardens.map((garden, index) => ({
    id: `${chapter + 1}-${index + 1}`,
    chapter: chapter + 1,
    number: index + 1,
    garden,
  })),
);

export function stopOf(id: string): Stop | undefined {
  return STOPS.find((stop) => stop.id === id);
}
