import { checkedDay, type Day, weekdayOf } from '../calendar.ts';
import { type PlainKey, say } from '../say.ts';

/** From this day on, the daily pond holds pieces. `setter/daily.ts` makes it. */
export const FIRST_PIECES_DAY = '2026-12-30';

/** Monday to Sunday: a plain daily's level, and the difficulty of one with pieces. */
const DAILY_LEVELS = [5, 6, 7, 8, 10, 11, 12];
const DIFFICULTIES = [1, 2, 2, 3, 4, 5, 3];

// Each list is taken in turn, so its order and its length are fixed. An idea's hint is true of every pond that has it.
const ONE_PIECE_IDEAS = [
  ['overshoot', 'dailyIdea.overshoot'],
  ['lotusLast', 'dailyIdea.lotusLast'],
  ['budLast', 'dailyIdea.budLast'],
  ['overShell', 'dailyIdea.overShell'],
  ['reedEnd', 'dailyIdea.reedEnd'],
  ['rivals', 'dailyIdea.rivals'],
  ['lotusWall', 'dailyIdea.lotusWall'],
  ['budChain', 'dailyIdea.budChain'],
  ['staircase', 'dailyIdea.staircase'],
  ['spokenFor', 'dailyIdea.spokenFor'],
] as const;
const TWO_PIECE_IDEAS = [
  ['currentOpens', 'dailyIdea.currentOpens'],
  ['lotusBeat', 'dailyIdea.lotusBeat'],
  ['turtleOpens', 'dailyIdea.turtleOpens'],
  ['fedLotus', 'dailyIdea.fedLotus'],
  ['currentDives', 'dailyIdea.currentDives'],
  ['lotusOpens', 'dailyIdea.lotusOpens'],
] as const;
// biome-ignore format: a long list of short names
const NAMES: readonly PlainKey[] = [
  'dailyName.morningDew', 'dailyName.willowShade', 'dailyName.pebblePool', 'dailyName.quietCorner',
  'dailyName.silverRipple', 'dailyName.mossBank', 'dailyName.ducklingLane', 'dailyName.waterMeadow',
  'dailyName.summerRain', 'dailyName.oldMill', 'dailyName.mintLeaf', 'dailyName.snailTrail',
  'dailyName.greenMirror', 'dailyName.lostFeather', 'dailyName.sunnySpell', 'dailyName.mistyHollow',
  'dailyName.otterSlide', 'dailyName.littleHarbour', 'dailyName.paperBoat', 'dailyName.honeyLight',
  'dailyName.crookedCreek', 'dailyName.sleepyLagoon', 'dailyName.cricketSong', 'dailyName.acornCup',
  'dailyName.hiddenSpring', 'dailyName.dragonflyDance', 'dailyName.rainbowsEnd', 'dailyName.cloverPatch',
  'dailyName.minnowMaze', 'dailyName.thimblePool', 'dailyName.eveningGlow', 'dailyName.wishingWell',
  'dailyName.blueHour', 'dailyName.fernGrotto', 'dailyName.cloudShadow', 'dailyName.moonPuddle',
  'dailyName.beaverLodge', 'dailyName.driftingPetal', 'dailyName.tadpoleSchool', 'dailyName.secretDoor',
  'dailyName.heronsWatch',
];

type HintedIdea = (typeof ONE_PIECE_IDEAS | typeof TWO_PIECE_IDEAS)[number];
export type DailyIdea = HintedIdea[0];

function inTurn<Item>(items: readonly Item[], day: Day): Item {
  const [year, month, dayOfMonth] = checkedDay(day).split('-').map(Number);
  return items[((year * 12 + month) * 31 + dayOfMonth) % items.length];
}

/** From 1 to 5. */
export function dailyDifficulty(day: Day): number {
  return DIFFICULTIES[weekdayOf(day)];
}

function ideaOn(day: Day): HintedIdea {
  return inTurn<HintedIdea>(dailyDifficulty(day) < 3 ? ONE_PIECE_IDEAS : TWO_PIECE_IDEAS, day);
}

export function dailyIdea(day: Day): DailyIdea {
  return ideaOn(day)[0];
}

export function dailyName(day: Day): string {
  return say(inTurn(NAMES, day));
}

/** The day's idea, worded as a first hint. */
export function dailyHint(day: Day): string {
  return say(ideaOn(day)[1]);
}

export function dailyLevel(day: Day): number {
  return DAILY_LEVELS[weekdayOf(day)];
}
