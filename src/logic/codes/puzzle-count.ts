export const PUZZLE_COUNT = 30;
