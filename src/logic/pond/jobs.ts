// What searches or generates, and so runs in the worker.
export { layoutOf } from './generator.ts';
export { analyse, hasRoute } from './search/analysis.ts';
export { findHint, findMistake } from './search/hints.ts';
