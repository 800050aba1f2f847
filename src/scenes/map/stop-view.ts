import { centreOf, type Rect } from '../../platform/screen.ts';
import { isSolved, type Part, type Stop } from '../../ui/map/model.ts';
import { quirk, SPRING } from '../shared/curves.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Group, Stage } from '../shared/stage.ts';

/** Long enough for the scene to fade in, and the traveller to leave. */
const BLOOM_DELAY_MS = 450;

/** Draws a stop under its button. One that is just solved blooms before the player's eyes. */
export function drawStop(stage: Stage, stop: Stop, rect: Rect, isJustPlayed: boolean): void {
  const at = centreOf(rect);
  const size = rect.width;
  const { base, waiting = [], bloom = [], isAfloat } = stop.art;
  const assemble = (layer: 'ground' | 'heads', parts: readonly Part[]): Group => {
    const sprites = parts.map(([art, width, right = 0, down = 0]) =>
      stage.sprite(art, size * width, layer, { x: size * right, y: size * down }),
    );
    return stage.group(layer, sprites).setPosition(at.x, at.y);
  };

  const body = assemble('ground', isSolved(stop) ? base : [...base, ...waiting]);
  if (isAfloat)
    stage.everyFrame((time) => body.setRotation(9 * quirk(stop.number ?? 0) + 0.08 * Math.sin(time + at.y)));
  if (stop.state === 'locked') {
    body.setAlpha(0.45);
    assemble('heads', [['padlock', 0.42]]);
  }
  if (stop.isNext) {
    const glow = stage.sprite('glow', size * 1.6, 'glow', at);
    stage.everyFrame((time) => glow.setScale(1 + 0.05 * Math.sin(time * 3)));
  }
  if (!isSolved(stop)) return;
  const star: Part[] = stop.state === 'unaided' ? [['star', 0.42, 0.4, -0.38]] : [];
  const flowers = assemble('heads', [...bloom, ...star]);
  if (!isJustPlayed || stage.context.isMotionReduced) return;
  stage.tweens.add({
    targets: flowers,
    scale: { start: 0, to: 1 },
    delay: BLOOM_DELAY_MS,
    duration: 500,
    ...SPRING,
  });
  throwPetals(stage, at, size * 1.5, BLOOM_DELAY_MS, 14);
}
