export * from './codes/index.ts';
export * as dandelion from './dandelion/index.ts';
export type { Outcome, Refusal } from './outcome.ts';
export * as pond from './pond/index.ts';
