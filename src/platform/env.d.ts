interface ImportMetaEnv {
  /** The game's public address, as its owner gave it at packaging. Empty if none was given. */
  readonly SITE_URL: string;
}

// Phaser's source has no types of its own. Only `phaser.js` and `phaser-game.js` import it.
declare module 'phaser/src/*';
declare module 'phaser/game' {
  export const Game: typeof import('phaser').Game;
}
