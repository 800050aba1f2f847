export * from './gust.ts';
export * from './match.ts';
export * from './meadow.ts';
export * from './modes.ts';
export * from './rules.ts';
export * from './setup.ts';
