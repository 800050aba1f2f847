import { PUZZLE_COUNT } from '../../../src/logic/dandelion/puzzles/numbered.ts';
import { sampleOr } from '../../full.ts';
import { addDays } from '../days.ts';

export const NUMBERS = Array.from({ length: PUZZLE_COUNT }, (_, index) => index + 1);
const MONDAY = '2026-12-21';
export const DAYS = Array.from({ length: sampleOr(7, 14) }, (_, index) => addDays(MONDAY, index));
export const IDS = [...NUMBERS, ...DAYS, '0001-01-01', '2028-02-29', '9999-12-31'];
