import type { ArtName } from './art.ts';
import type { SoundscapeName } from './soundscapes.ts';

type Fade = readonly [top: string, bottom: string];
/** Pictures, each with its width in rem. */
export type Plants = Readonly<Record<ArtName, number>>;

/** How a creature, or a piece of the weather, moves. */
export type Habit = 'stand' | 'flit' | 'glimmer' | 'float' | 'twinkle' | 'ring' | 'drift' | 'fall';
export type Life = readonly [art: ArtName, habit: Habit, width: number, count: number];

/** One place at one hour. A map shows all of it, and a pond only its bank and water. */
export interface Scenery {
  readonly sky: Fade;
  /** The sun or moon, and where it hangs as shares of the way across and down the sky. */
  readonly orb?: readonly [art: ArtName, across: number, down: number];
  readonly isStarry?: boolean;
  readonly hills: readonly [far: string, near: string];
  readonly bank: Fade;
  /** From the verge inwards, to the edge of the deep water or the middle of the path. */
  readonly shelves: readonly [string, string, string, string, string];
  readonly deep: Fade;
  /** The hour's light, laid over everything that grows. */
  readonly wash?: string;
  readonly trees: Plants;
  readonly plants: Plants;
  readonly shore: Plants;
  /** It stands on the horizon behind a garden. */
  readonly landmark?: ArtName;
  readonly life: readonly Life[];
  readonly soundscape: SoundscapeName;
}

const DAWN: Scenery = {
  soundscape: 'dawn',
  sky: ['#b9c4ee', '#ffd9c0'],
  orb: ['sun', 0.8, 0.85],
  hills: ['#d3bfdc', '#b4c4c4'],
  bank: ['#d0e3a0', '#74b588'],
  shelves: ['#dcecb0', '#ffe8d2', '#f5c0cc', '#a3aede', '#5588b4'],
  deep: ['#4476a6', '#22587c'],
  wash: 'rgb(255 215 200 / 16%)',
  trees: { willow: 6, tree: 4.5, blossom: 4.5 },
  plants: { daisy: 0.9, lavender: 1.6, tuft: 1.8 },
  shore: { reeds: 2.6, stone: 1.3 },
  life: [
    ['duck', 'float', 2.1, 2],
    ['mist', 'drift', 11, 7],
  ],
};

const BROOK: Scenery = {
  soundscape: 'brook',
  sky: ['#9fd8f0', '#eaf8e6'],
  orb: ['sun', 0.2, 0.55],
  hills: ['#a9cfc8', '#6fae84'],
  bank: ['#6fb260', '#3c8450'],
  shelves: ['#8cc56c', '#c9c6b4', '#9adbc6', '#4fb3a5', '#238a86'],
  deep: ['#197a78', '#115558'],
  trees: { pine: 5.5 },
  plants: { fern: 2.6, mushroom: 1.3, stone: 1.2 },
  shore: { stone: 2.2, rock: 2.6, fern: 2.6 },
  life: [
    ['dragonfly', 'flit', 2, 3],
    ['sparkle', 'twinkle', 0.9, 12],
  ],
};

const NOON: Scenery = {
  soundscape: 'noon',
  sky: ['#6cc6f5', '#e4f7fb'],
  orb: ['sun', 0.88, 0.4],
  hills: ['#b6e3c6', '#9bd67c'],
  bank: ['#b9e06e', '#7cc453'],
  shelves: ['#d2ec8c', '#fff0c9', '#86e0e0', '#38b7d0', '#148ab4'],
  deep: ['#0f79a8', '#0c5688'],
  trees: { blossom: 6 },
  plants: { tulip: 1.7, daisy: 1, petal: 0.6 },
  shore: { iris: 2.7, stone: 1.4 },
  life: [
    ['butterfly', 'flit', 1.6, 4],
    ['sparkle', 'twinkle', 1.2, 14],
  ],
};

const RAIN: Scenery = {
  soundscape: 'rain',
  sky: ['#71869a', '#c3d0cf'],
  hills: ['#93a8a8', '#73917f'],
  bank: ['#7fa872', '#45785c'],
  shelves: ['#98ba78', '#8a7a5a', '#a3c4b8', '#669690', '#447070'],
  deep: ['#376064', '#213f4a'],
  wash: 'rgb(60 100 120 / 16%)',
  trees: { willow: 6 },
  plants: { reeds: 2.2, mushroom: 1.2, fern: 2.2 },
  shore: { reeds: 3.1, iris: 2.5 },
  life: [
    ['heron', 'stand', 4, 1],
    ['snail', 'stand', 1.6, 2],
    ['ripple', 'ring', 2.2, 16],
    ['rain', 'fall', 5, 26],
  ],
};

const DUSK: Scenery = {
  soundscape: 'dusk',
  sky: ['#6a56a0', '#ffb877'],
  orb: ['sun', 0.72, 0.95],
  hills: ['#b8739a', '#8a5f8e'],
  bank: ['#e8b182', '#b67f78'],
  shelves: ['#f3c590', '#ffe3b8', '#f59f86', '#c4708e', '#8a5490'],
  deep: ['#68468a', '#2f2f68'],
  wash: 'rgb(130 60 110 / 24%)',
  trees: { pine: 5 },
  plants: { shell: 1.1, stone: 1.1, tuft: 2.2 },
  shore: { rock: 2.2, shell: 1.3, tuft: 2.4 },
  life: [
    ['boat', 'float', 2.8, 2],
    ['crab', 'stand', 1.8, 3],
    ['sparkle', 'twinkle', 1, 12],
  ],
};

const NIGHT: Scenery = {
  soundscape: 'night',
  sky: ['#101a45', '#3a4a8c'],
  orb: ['moon', 0.82, 0.5],
  isStarry: true,
  hills: ['#2c3c74', '#223c60'],
  bank: ['#27505a', '#16343f'],
  shelves: ['#30625f', '#6c7f94', '#4f7fb4', '#33599a', '#24417e'],
  deep: ['#1d356c', '#111f48'],
  wash: 'rgb(18 34 84 / 52%)',
  trees: { pine: 5.5, willow: 6 },
  plants: { fern: 2.3, mushroom: 1.2, daisy: 0.9 },
  shore: { reeds: 2.8, stone: 1.5 },
  life: [
    ['lantern', 'stand', 3.2, 4],
    ['sparkle', 'twinkle', 0.8, 10],
    ['firefly', 'glimmer', 2.2, 30],
  ],
};

/** A mountain lake under the northern lights. */
const FROST: Scenery = {
  soundscape: 'frost',
  sky: ['#1c1650', '#4fd6b8'],
  orb: ['moon', 0.14, 0.55],
  isStarry: true,
  hills: ['#8f8fd8', '#b9c6f0'],
  bank: ['#e2ecff', '#a9b4e6'],
  shelves: ['#f6faff', '#c4e6f5', '#74d0d8', '#4a7cc0', '#3a409a'],
  deep: ['#2e2a7c', '#16123f'],
  wash: 'rgb(120 130 230 / 14%)',
  trees: { pineSnowy: 5.5 },
  plants: { crystal: 1.3, snowflake: 0.9, pineSnowy: 2 },
  shore: { crystal: 2.4, stone: 1.4 },
  life: [
    ['snowflake', 'flit', 0.9, 14],
    ['sparkle', 'twinkle', 1.1, 22],
  ],
};

/** The Journey's waters, in order. */
export const WATERS: readonly Scenery[] = [DAWN, BROOK, NOON, RAIN, DUSK, NIGHT, FROST];

const SPRING: Scenery = {
  soundscape: 'spring',
  sky: ['#a9dcf5', '#fdf6e3'],
  orb: ['sun', 0.85, 0.5],
  hills: ['#bfe2c4', '#b0da80'],
  bank: ['#a8d672', '#6fb254'],
  shelves: ['#bfe48a', '#c9a66b', '#e3cd9c', '#eadcb4', '#f1e4c0'],
  deep: ['#f6ebcd', '#f6ebcd'],
  trees: { blossom: 5.5, tree: 5 },
  plants: { tulip: 1.8, daisy: 0.9 },
  shore: { tulip: 2.1, stone: 1 },
  life: [
    ['butterfly', 'flit', 1.5, 3],
    ['snail', 'stand', 1.6, 1],
  ],
};

/** The School's garden, a corner for each chapter. Its "water" is the path. */
export const GARDENS: readonly Scenery[] = [
  SPRING,
  {
    ...SPRING,
    soundscape: 'park',
    sky: ['#6cc6f5', '#e4f7fb'],
    bank: ['#8cc561', '#529c4d'],
    trees: { tree: 5.5 },
    plants: { lavender: 2.2, daisy: 0.9 },
    shore: { lavender: 2.6 },
    life: [
      ['hive', 'stand', 3.4, 3],
      ['bee', 'flit', 1.2, 7],
    ],
  },
  {
    ...SPRING,
    soundscape: 'orchard',
    sky: DAWN.sky,
    orb: DAWN.orb,
    bank: ['#9ccb84', '#5fa070'],
    shelves: ['#8c6444', '#7a5236', '#d9a67c', '#e6b892', '#ecc4a0'],
    deep: ['#f1cfae', '#f1cfae'],
    trees: { willow: 6, tree: 5 },
    plants: { cabbage: 2, sprout: 1.2 },
    shore: { cabbage: 2.2, sprout: 1.4 },
    life: [
      ['snail', 'stand', 1.8, 3],
      ['butterfly', 'flit', 1.5, 2],
    ],
  },
  {
    ...SPRING,
    soundscape: 'evening',
    sky: ['#e89a8c', '#ffe2a0'],
    orb: DUSK.orb,
    hills: ['#e0a98c', '#c9a862'],
    bank: ['#cfc060', '#8fa046'],
    shelves: ['#e0d078', '#b5804a', '#e3cd9c', '#eadcb4', '#f1e4c0'],
    wash: 'rgb(240 140 30 / 30%)',
    trees: { tree: 5.5, pine: 5 },
    plants: { puffball: 1.4, mushroom: 1.3, fern: 2.2 },
    shore: { rock: 2, fern: 2.3 },
    life: [['seed', 'flit', 1.6, 9]],
  },
];

const MEADOW: Scenery = {
  ...SPRING,
  sky: ['#a9dcf5', '#fdf0d5'],
  orb: ['sun', 0.78, 0.7],
  hills: ['#c6e4cc', '#b0da80'],
  bank: ['#a3d46e', '#68ae52'],
  trees: { tree: 5 },
  plants: { daisy: 0.9, tuft: 1.8, tulip: 1.6 },
  shore: { daisy: 1.2, tuft: 2.2 },
  life: [
    ['rabbit', 'stand', 3.2, 3],
    ['butterfly', 'flit', 1.5, 3],
  ],
};

const HILL: Scenery = {
  soundscape: 'hillside',
  sky: ['#7db8e6', '#e4f1f5'],
  hills: ['#9aa9cc', '#8fb0a4'],
  bank: ['#a9c27c', '#6f9a62'],
  shelves: ['#bcd08e', '#8d9088', '#b9bab0', '#cdcdc2', '#dcdbd0'],
  deep: ['#e6e4da', '#e6e4da'],
  trees: { pine: 5.5 },
  plants: { lavender: 1.7, stone: 1, fern: 2 },
  shore: { stone: 1.8, lavender: 2.2 },
  life: [
    ['sheep', 'stand', 3.4, 3],
    ['mist', 'drift', 9, 3],
  ],
};

const PARK: Scenery = {
  ...MEADOW,
  soundscape: 'park',
  sky: ['#52b8f2', '#d8f4fb'],
  orb: ['sun', 0.24, 0.6],
  hills: ['#9fdcc0', '#7fcc6c'],
  bank: ['#7fca5c', '#45a04e'],
  trees: { tree: 5.5 },
  plants: { tulip: 1.8, daisy: 0.8 },
  shore: { tulip: 2.1 },
  life: [
    ['parasol', 'stand', 4.2, 2],
    ['kite', 'flit', 2.6, 1],
    ['bee', 'flit', 1.1, 4],
  ],
};

const ORCHARD: Scenery = {
  soundscape: 'orchard',
  sky: ['#a9b4d6', '#fbe3e6'],
  hills: ['#d6bcd4', '#a8c6a0'],
  bank: ['#98cc88', '#549c6c'],
  shelves: ['#b4dc9c', '#a9785a', '#e0b8a0', '#ecc9b6', '#f3d8c8'],
  deep: ['#f8e3d8', '#f8e3d8'],
  trees: { blossom: 5.5, appleTree: 5 },
  plants: { petal: 0.6, mushroom: 1.1, daisy: 0.8 },
  shore: { petal: 0.8, mushroom: 1.4 },
  life: [
    ['hive', 'stand', 3, 1],
    ['snail', 'stand', 1.8, 2],
    ['petal', 'flit', 0.8, 10],
    ['rain', 'fall', 4, 10],
  ],
};

const GLADE: Scenery = {
  soundscape: 'evening',
  sky: ['#2c2f6c', '#e08f8c'],
  orb: ['moon', 0.78, 0.7],
  isStarry: true,
  hills: ['#6c5a94', '#45527c'],
  bank: ['#47786c', '#264c54'],
  shelves: ['#568872', '#5c5470', '#8c84a0', '#a098b0', '#b0a8bc'],
  deep: ['#bcb4c6', '#bcb4c6'],
  wash: 'rgb(40 40 100 / 38%)',
  trees: { pine: 5.5, willow: 6 },
  plants: { fern: 2.2, mushroom: 1.3 },
  shore: { mushroom: 1.6, fern: 2.3 },
  life: [
    ['lantern', 'stand', 3, 3],
    ['firefly', 'glimmer', 2, 22],
  ],
};

const CLIFF: Scenery = {
  ...MEADOW,
  soundscape: 'cliff',
  landmark: 'lighthouse',
  sky: ['#7f9fc4', '#ffe6b8'],
  orb: ['sun', 0.24, 0.95],
  hills: ['#5aa6c8', '#3f8cb4'],
  bank: ['#c6cc74', '#86a858'],
  shelves: ['#d8d88c', '#b8a888', '#e6dfcc', '#f0ebdc', '#f6f2e6'],
  trees: { stone: 2.6, tuft: 3 },
  plants: { tuft: 2.2, lavender: 1.5, stone: 1.2 },
  shore: { stone: 1.6, tuft: 2.4 },
  life: [
    ['gull', 'flit', 3.2, 4],
    ['streak', 'drift', 6, 4],
  ],
};

/** Gardens has a country for each chapter. Its "water" is the map's path. */
export const COUNTRIES: readonly Scenery[] = [MEADOW, HILL, PARK, ORCHARD, GLADE, CLIFF];

/** From Monday: a daily garden stands in the chapter that its weekday draws on. */
export const DAILY_COUNTRIES: readonly Scenery[] = [MEADOW, HILL, PARK, ORCHARD, GLADE, PARK, CLIFF];

/** Each gust of a forecast has a colour, which its seeds wear in a preview. All are light, to show on soil. */
export const GUST_COLOURS = ['#ffab7a', '#7fd6ff', '#e3b0ff', '#ffe873', '#8ff0c8'];
