export * from './changes.ts';
export * from './progress.ts';
export * from './slots.ts';
export * from './text.ts';
