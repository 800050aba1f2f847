// What searches or generates, and so runs in the worker.
export { layoutOf } from './layouts.ts';
export { analyse, hasRoute } from './search/analysis.ts';
export { findHint } from './search/hints.ts';
export { solvePonds } from './worksheet.ts';
