import type { ArtName } from '../../assets/art.ts';
import type { Scenery } from '../../assets/sceneries.ts';
import { weekdayOf } from '../../logic/calendar.ts';
import { stopOf } from '../../logic/garden/campaign.ts';

export interface Country extends Scenery {
  /** It stands on the horizon behind a garden. */
  readonly landmark?: ArtName;
}

const MEADOW: Scenery = {
  soundscape: 'spring',
  sky: ['#a9dcf5', '#fdf0d5'],
  orb: ['sun', 0.78, 0.7],
  hills: ['#c6e4cc', '#b0da80'],
  bank: ['#a3d46e', '#68ae52'],
  shelves: ['#bfe48a', '#c9a66b', '#e3cd9c', '#eadcb4', '#f1e4c0'],
  deep: ['#f6ebcd', '#f6ebcd'],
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

const CLIFF: Country = {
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

/** A place for each chapter. Its "water" is the map's path. */
export const SCENERIES: readonly Scenery[] = [MEADOW, HILL, PARK, ORCHARD, GLADE, CLIFF];

/** A daily garden stands in the chapter that its weekday draws on. */
const WEEK = [MEADOW, HILL, PARK, ORCHARD, GLADE, PARK, CLIFF];

export function sceneryOf(id: string): Country {
  const stop = stopOf(id);
  return stop ? SCENERIES[stop.chapter - 1] : WEEK[weekdayOf(id)];
}

/** Each gust of a forecast has a colour, which its seeds wear in a preview. All are light, to show on soil. */
export const GUST_COLOURS = ['#ffab7a', '#7fd6ff', '#e3b0ff', '#ffe873', '#8ff0c8'];
