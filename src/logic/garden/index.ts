export { GARDENS } from './campaign.ts';
export { dailyGarden } from './daily.ts';
export type { Design } from './design.ts';
export { type Garden, type GardenEvent, play, start, toRows } from './rules.ts';
export { winningMoves } from './solver.ts';
