// What searches or generates, and so runs in the worker.
export { dailyGarden } from './daily.ts';
export { adviceFor as gardenAdvice } from './hints.ts';
