import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missingFrom } from '../../scripts/package/slim-phaser.ts';

const ENTRY = `import 'phaser/src/gameobjects/image/ImageFactory.js';
export default { ...CONST, Scene, Math: { Linear } };`;

test('the build finds each part of Phaser that the slim one lacks', () => {
  const script = `Phaser.Scene; Phaser.CANVAS; Phaser.Math.Linear(); Phaser.Math.Clamp(); this.add.image(); scene.add.text();`;
  expect(missingFrom(ENTRY, script)).toEqual(['Math.Clamp', 'text']);
});

test('a module that the game only loads does not pass for one that it exports', () => {
  const read = (name) => readFileSync(new URL(`../../src/platform/${name}.js`, import.meta.url), 'utf8');
  const script = 'Phaser.Scene; Phaser.Game; Phaser.Tweens.TweenManager;';
  expect(missingFrom(read('phaser-game') + read('phaser'), script)).toEqual(['Game', 'Tweens.TweenManager']);
});
