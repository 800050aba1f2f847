import type Phaser from 'phaser';
import { type ArtName, pictureOf } from '../../assets/art.ts';
import { type Brush, heightOf } from '../../assets/paint/brush.ts';
import type { Point } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import type { Note } from '../../platform/sound.ts';
import { type Clip, Timeline } from './timeline.ts';

export type Sprite = Phaser.GameObjects.Image;

/** What lies over what. Sprites of one picture share a layer, so that they draw in one batch. */
export const LAYERS = {
  backdrop: 0,
  scenery: 1,
  board: 2,
  glow: 3,
  ground: 4,
  leaves: 5,
  stems: 6,
  heads: 7,
  marks: 8,
  actors: 9,
  air: 10,
} as const;
export type Layer = keyof typeof LAYERS;

export interface Setting {
  readonly bounds: Rect;
  readonly unit: number;
  /** Reduced motion: short fades replace all travel. */
  readonly isCalm: boolean;
  rectOf(element: Element): Rect;
  sound(notes: readonly Note[], delayMs?: number): void;
}

/** `time` is in seconds and slows to a stop, with `liveliness`, when the game is left alone. */
export type FrameListener = (time: number, liveliness: number) => void;

let texturesMade = 0;

/**
 * Everything drawn for one layout, in device pixels. Art is rasterised at the size it is shown,
 * so a resize destroys the stage and draws a new one.
 */
export class Stage {
  readonly timeline = new Timeline();
  private readonly textures = new Map<string, string>();
  private readonly objects = new Set<Phaser.GameObjects.GameObject>();
  private readonly listeners: FrameListener[] = [];
  private readonly children = new Set<Stage>();

  constructor(
    private readonly scene: Phaser.Scene,
    readonly setting: Setting,
    private readonly parent?: Stage,
  ) {}

  /** A part that can be destroyed while the rest stays. */
  child(): Stage {
    const child = new Stage(this.scene, this.setting, this);
    this.children.add(child);
    return child;
  }

  sprite(name: ArtName, width: number, layer: Layer, { x, y }: Point = { x: 0, y: 0 }): Sprite {
    return this.keep(this.scene.add.image(x, y, this.texture(name, width)).setDepth(LAYERS[layer]));
  }

  /** Sprites that move as one. */
  group(layer: Layer, sprites: Sprite[]): Phaser.GameObjects.Container {
    return this.keep(this.scene.add.container(0, 0, sprites).setDepth(LAYERS[layer]));
  }

  /** A still picture of `area`, painted in the stage's own coordinates. */
  painting(area: Rect, layer: Layer, paint: (brush: Brush) => void): Sprite {
    const [x, y] = [Math.round(area.x), Math.round(area.y)];
    const key = this.addTexture(`painting ${texturesMade}`, area.width, area.height, (brush) => {
      brush.translate(-x, -y);
      paint(brush);
    });
    return this.keep(this.scene.add.image(x, y, key).setOrigin(0).setDepth(LAYERS[layer]));
  }

  /** A sprite that lasts for one clip. */
  particle(
    name: ArtName,
    width: number,
    layer: Layer,
    clip: Pick<Clip, 'delay' | 'duration'>,
    pose: (sprite: Sprite, progress: number) => void,
  ): void {
    const sprite = this.sprite(name, width, layer).setVisible(false);
    this.timeline.play({
      ...clip,
      step: (progress) => pose(sprite.setVisible(true), progress),
      end: () => this.remove(sprite),
    });
  }

  texture(name: ArtName, width: number): string {
    // An even size keeps a sprite that is centred on a pixel corner sharp.
    const even = (length: number): number => 2 * Math.max(1, Math.round(length / 2));
    const id = `${name} ${even(width)}`;
    return (
      this.textures.get(id) ??
      this.addTexture(id, even(width), even(heightOf(name, width)), (brush) =>
        brush.drawImage(pictureOf(name), 0, 0, brush.canvas.width, brush.canvas.height),
      )
    );
  }

  everyFrame(listener: FrameListener): void {
    this.listeners.push(listener);
  }

  advance(delta: number, time: number, liveliness: number): void {
    this.timeline.advance(delta);
    for (const listener of this.listeners) listener(time, liveliness);
    for (const child of this.children) child.advance(delta, time, liveliness);
  }

  remove(sprite: Sprite): void {
    this.objects.delete(sprite);
    sprite.destroy();
  }

  destroy(): void {
    this.parent?.children.delete(this);
    this.timeline.clear();
    this.listeners.length = 0;
    for (const child of this.children) child.destroy();
    for (const object of this.objects) object.destroy();
    for (const key of this.textures.values()) this.scene.textures.remove(key);
    this.objects.clear();
    this.textures.clear();
  }

  private keep<Item extends Phaser.GameObjects.GameObject>(object: Item): Item {
    this.objects.add(object);
    return object;
  }

  private addTexture(id: string, width: number, height: number, paint: (brush: Brush) => void): string {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.ceil(width));
    canvas.height = Math.max(1, Math.ceil(height));
    const brush = canvas.getContext('2d');
    if (brush) paint(brush);
    const key = `${id} #${texturesMade++}`;
    // `addCanvas` would read every pixel back, for editing that nothing here does.
    this.scene.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    this.textures.set(id, key);
    return key;
  }
}
