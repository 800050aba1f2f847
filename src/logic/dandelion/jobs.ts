// What searches, and so runs in the worker.

export { earlyEnd } from './ideas/early-end.ts';
export { explain } from './ideas/explain.ts';
export { chooseMove } from './opponent/choose.ts';
export { guideFor, hintFor } from './opponent/hint.ts';
export { puzzleMatch } from './puzzles/index.ts';
export { reviewGame } from './review.ts';
export { solvePuzzles } from './worksheet.ts';
