import type Phaser from 'phaser';
import type { ArtName } from '../../assets/art.ts';
import type { Tone } from '../../assets/sounds.ts';
import type { Point } from '../../logic/grid.ts';
import { addTexture, canvasOf } from '../../platform/canvas.ts';
import type { Chores } from '../../platform/chores.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, strokesOf } from '../paint/brush.ts';
import { type Finish, inked, sheetId, sheetOf } from '../paint/pictures.ts';
import { type TweenConfig, Tweens } from './tweens.ts';

export type Sprite = Phaser.GameObjects.Image;
export type Group = Phaser.GameObjects.Container;
type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
export type EmitterConfig = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;
type Drawn = Sprite | Group | Emitter;

/** What lies over what. Sprites of one picture share a layer, so that they draw in one batch. */
const LAYERS = {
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

export interface StageContext {
  readonly bounds: Rect;
  readonly unit: number;
  /** Reduced motion: short fades replace all travel. */
  readonly isMotionReduced: boolean;
  rectOf(element: Element): Rect;
  sound(tones: readonly Tone[], delayMs?: number): void;
  readonly chores: Chores;
  /** Until the scene fades in, its pictures are made a little at a time. */
  isHidden(): boolean;
}

/** `time` is in seconds and slows to a stop, with `liveliness`, when the game is left alone. */
export type FrameListener = (time: number, liveliness: number) => void;

let texturesMade = 0;

/**
 * Everything drawn for one layout, in device pixels. Art is rasterised at the size it is shown,
 * so a resize destroys the stage and draws a new one.
 */
export class Stage {
  readonly tweens: Tweens;
  private readonly timers = new Set<Phaser.Time.TimerEvent>();
  private readonly textures = new Map<string, string>();
  private readonly objects = new Set<Drawn>();
  private readonly listeners: FrameListener[] = [];
  private readonly children = new Set<Stage>();
  private isDestroyed = false;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly context: StageContext,
    private readonly parent?: Stage,
    private readonly lender?: Stage,
  ) {
    this.tweens = new Tweens(scene.tweens);
  }

  /** A part that can be destroyed while the rest stays. */
  child(): Stage {
    const child = new Stage(this.scene, this.context, this);
    this.children.add(child);
    return child;
  }

  /** A child that draws with this stage's textures, for when there are many alike. */
  part(): Stage {
    const part = new Stage(this.scene, this.context, this, this);
    this.children.add(part);
    return part;
  }

  sprite(
    name: ArtName,
    width: number,
    layer: Layer,
    { x = 0, y = 0, wash, turn }: Partial<Point> & Finish = {},
  ): Sprite {
    return this.keep(
      this.scene.add.image(x, y, this.texture(name, width, { wash, turn })).setDepth(LAYERS[layer]),
    );
  }

  /** Sprites that move as one. */
  group(layer: Layer, sprites: (Sprite | Group)[]): Group {
    return this.keep(this.scene.add.container(0, 0, sprites).setDepth(LAYERS[layer]));
  }

  /** A still picture of `area`, painted in the stage's own coordinates. */
  painting(area: Rect, layer: Layer, paint: (brush: Brush) => void): Sprite {
    const [x, y] = [Math.round(area.x), Math.round(area.y)];
    const sprite = this.keep(this.scene.add.image(x, y, '__DEFAULT').setOrigin(0).setDepth(LAYERS[layer]));
    const canvas = canvasOf(area.width, area.height);
    this.prepare(() => {
      // A picture that hides all behind it is quicker to draw.
      const context = canvas.getContext('2d', { alpha: layer !== 'backdrop' });
      if (!context) return;
      context.translate(-x, -y);
      for (const stroke of strokesOf(context, paint)) this.prepare(stroke);
      this.prepare(() => sprite.isDestroyed || sprite.setTexture(this.addTexture(`${texturesMade}`, canvas)));
    });
    return sprite;
  }

  /** For particles that go on, such as rain. `burst` makes those that do not. */
  emitter(name: ArtName, width: number, layer: Layer, config: EmitterConfig): Emitter {
    return this.keep(
      this.scene.add.particles(0, 0, this.texture(name, width), config).setDepth(LAYERS[layer]),
    );
  }

  /** Shows a sprite for the length of one tween, and then removes it. */
  flourish(sprite: Sprite, config: Partial<TweenConfig>): void {
    this.tweens.add({
      ...config,
      targets: sprite.setVisible(false),
      onUpdate: () => sprite.setVisible(true),
      onComplete: () => this.remove(sprite),
    });
  }

  /** A timer on the scene's clock, which ends with the stage. */
  after(delay: number, callback: () => void): void {
    const timer = this.scene.time.delayedCall(delay, () => {
      this.timers.delete(timer);
      callback();
    });
    this.timers.add(timer);
  }

  texture(name: ArtName, width: number, finish: Finish = {}): string {
    if (this.lender) return this.lender.texture(name, width, finish);
    const id = sheetId(name, width, finish);
    const known = this.textures.get(id);
    if (known) return known;
    const sheet = sheetOf(name, width, finish);
    if (!this.context.isHidden()) return this.addTexture(id, inked(sheet));
    const key = this.addTexture(id, sheet);
    this.soon(() => {
      inked(sheet);
      this.scene.textures.get(key).source[0].update();
    });
    return key;
  }

  /** For slow work that nothing waits for. It is dropped if the stage goes first. */
  soon(work: () => void): void {
    this.context.chores.add(() => this.isDestroyed || work());
  }

  everyFrame(listener: FrameListener): void {
    this.listeners.push(listener);
  }

  update(time: number, liveliness: number): void {
    this.tweens.update();
    for (const listener of this.listeners) listener(time, liveliness);
    for (const child of this.children) child.update(time, liveliness);
  }

  remove(object: Drawn): void {
    this.objects.delete(object);
    object.destroy();
  }

  /** Holds still, fades out, and is then destroyed. */
  dissolve(duration: number): void {
    this.halt();
    for (const child of this.children) child.dissolve(duration);
    const targets = [...this.objects].filter((object) => !object.parentContainer);
    this.tweens.add({ targets, alpha: 0, duration });
    this.after(duration, () => this.destroy());
  }

  destroy(): void {
    this.isDestroyed = true;
    this.parent?.children.delete(this);
    this.halt();
    for (const child of this.children) child.destroy();
    for (const object of this.objects) object.destroy();
    for (const key of this.textures.values()) this.scene.textures.remove(key);
    this.objects.clear();
    this.textures.clear();
  }

  private prepare(work: () => void): void {
    if (this.context.isHidden()) this.soon(work);
    else work();
  }

  private halt(): void {
    this.tweens.stop();
    for (const timer of this.timers) timer.remove();
    this.timers.clear();
    this.listeners.length = 0;
  }

  private keep<Item extends Drawn>(object: Item): Item {
    this.objects.add(object);
    return object;
  }

  private addTexture(id: string, canvas: HTMLCanvasElement): string {
    const key = `${id} #${texturesMade++}`;
    addTexture(this.scene.textures, key, canvas);
    this.textures.set(id, key);
    return key;
  }
}
