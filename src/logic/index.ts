export * from './codes/index.ts';
export * as dandelion from './dandelion/index.ts';
export type { CodedGame as Game } from './games.ts';
export * as garden from './garden/index.ts';
export type { Outcome, Refusal } from './outcome.ts';
export * as pond from './pond/index.ts';
