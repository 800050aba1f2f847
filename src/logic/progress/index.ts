export * from './changes.ts';
export * from './progress.ts';
export * from './saved-game.ts';
export * from './text.ts';
