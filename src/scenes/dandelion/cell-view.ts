import { BARE, FLOWER, type Ground, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import type { Point } from '../../logic/grid.ts';
import { spring } from '../shared/curves.ts';
import type { Group, Layer, Sprite, Stage } from '../shared/stage.ts';
import { type Change, fading, opening, type Pose, shrinking, swelling } from './changes.ts';

/** Lengths are in cells. */
interface Part {
  readonly art: string;
  readonly width: number;
  /** A part without a layer stands in the plant, and bends with it. */
  readonly layer?: Layer;
  /** How far down the picture its anchor is, and how far above the plant's foot that lies. */
  readonly anchor: number;
  readonly height: number;
  /** The share of the growing time that it takes. */
  readonly growth: number;
}

/** How far below a cell's centre its plant stands. */
const FOOT = 0.34;
const HEAD = 0.45;
const WILD_WIDTHS = [0.48, 0.56, 0.64];
const TILE = { width: 0.97, anchor: 0.5, height: FOOT };

const PARTS: Record<Ground, readonly Part[]> = {
  [BARE]: [],
  [SEED]: [
    { art: 'turf', ...TILE, layer: 'glow', growth: 0.7 },
    { art: 'tuft', width: 0.56, anchor: 1, height: 0.01, growth: 1 },
    { art: 'seed', width: 0.6, anchor: 0.9, height: 0.14, growth: 0 },
  ],
  [FLOWER]: [
    { art: 'turfLush', ...TILE, layer: 'ground', growth: 0.45 },
    { art: 'leaves', width: 0.84, layer: 'leaves', anchor: 0.86, height: 0, growth: 0.5 },
    { art: 'stem', width: 0.46, anchor: 1, height: 0, growth: 0.6 },
    { art: 'flower', width: 0.78, anchor: 0.5, height: HEAD, growth: 0.6 },
  ],
  [OBSTACLE]: [
    { art: 'gravel', ...TILE, layer: 'glow', growth: 1 },
    { art: 'rock', width: 0.86, anchor: 0.85, height: 0.06, growth: 1 },
  ],
};

/** What a ghost has in place of each part. It has none of the greenery. */
const GHOSTS: Readonly<Partial<Record<string, string>>> = {
  turf: 'ghostTurf',
  turfLush: 'ghostTurf',
  seed: 'seed',
  flower: 'ghostFlower',
};

/** How something came to grow: planted, sown by the wind, or only imagined. */
export type Origin = 'planted' | 'wild' | 'ghost';

interface Timing {
  readonly delay?: number;
  readonly duration: number;
}

const STILL: Change = { poses: [], leaving: [] };

/** One cell of the bed. */
export class CellView {
  /** What stands on the cell. It turns about its foot, which is how the wind bends it. */
  readonly plant: Group;
  private sprites = new Map<string, Sprite>();
  /** How many changes have been asked for, and the last that was drawn. */
  private promised = 0;
  private kept = 0;

  constructor(
    private readonly stage: Stage,
    readonly centre: Point,
    private readonly cell: number,
    private readonly quirk: number,
    public ground: Ground,
    private origin: Origin = 'planted',
  ) {
    this.plant = stage.group('heads', []).setPosition(centre.x, centre.y + cell * FOOT);
    this.draw(ground);
  }

  /** Where seeds set off from. */
  get head(): Point {
    return { x: this.centre.x, y: this.plant.y - this.cell * HEAD };
  }

  shows(ground: Ground, origin: Origin): boolean {
    return ground === this.ground && (origin === 'ghost') === (this.origin === 'ghost');
  }

  /** The old ground shrinks away as the new grows, in `duration`. With reduced motion they fade instead. */
  become(ground: Ground, origin: Origin, duration: number): Change {
    return this.willBecome(ground, origin, duration)();
  }

  /** It counts as changed at once, but makes its sprites only when the result is called. A later change wins. */
  willBecome(ground: Ground, origin: Origin, duration: number): () => Change {
    if (this.shows(ground, origin)) return () => STILL;
    const turn = ++this.promised;
    this.ground = ground;
    this.origin = origin;
    return () => {
      if (turn < this.kept) return STILL;
      this.kept = turn;
      const leaving = [...this.sprites.values()];
      const poses = [
        ...leaving.map((sprite) => this.wither(sprite, duration)),
        ...this.draw(ground).map(([sprite, part]) => this.grow(sprite, part)),
      ];
      return { poses, leaving };
    };
  }

  /** A flower turns to a puffball. */
  puff(): Change {
    const flower = this.sprites.get('flower');
    if (!flower) return STILL;
    const puffball = this.stage.sprite('puffball', this.cell * 0.82, 'heads', flower);
    const pose: Pose = (progress) => {
      flower.setScale(1 - progress);
      puffball.setScale(spring(progress)).setRotation(0.4 * spring(progress));
    };
    this.plant.add(puffball);
    return { poses: [pose], leaving: [puffball] };
  }

  /** Swings from side to side, by `angle` at first. */
  quiver(angle: number, timing: Timing): void {
    const reach = this.ground === OBSTACLE ? angle * 0.4 : angle;
    const rotation = [0, 1, -0.7, 0.4, -0.15, 0].map((share) => share * reach);
    this.stage.tweens.add({ targets: this.plant, rotation, interpolation: 'catmull', ...timing });
  }

  /** The breeze that blows between gusts. */
  sway(time: number): void {
    const { sprites, quirk, cell } = this;
    const sway = 0.05 * Math.sin(time * 1.4 + this.centre.x / cell + quirk * 2);
    sprites.get('tuft')?.setRotation(sway * 0.7);
    sprites.get('seed')?.setRotation(sway + (quirk < 0.5 ? -0.2 : 0.2));
    sprites.get('stem')?.setRotation(sway * 0.7);
    sprites.get('flower')?.setX(sway * 0.7 * cell * HEAD);
  }

  private draw(ground: Ground): [Sprite, Part][] {
    const { stage, plant, cell } = this;
    const parts = PARTS[ground].filter(({ art }) => this.origin !== 'ghost' || GHOSTS[art]);
    const drawn = parts.map((part): [Sprite, Part] => {
      const foot = part.layer ? plant : { x: 0, y: 0 };
      const at = { x: foot.x, y: foot.y - cell * part.height };
      const { art, width } = this.lookOf(part);
      const sprite = stage.sprite(art, cell * width, part.layer ?? 'heads', at);
      if (!part.layer) plant.add(sprite);
      return [sprite.setOrigin(0.5, part.anchor), part];
    });
    this.sprites = new Map(drawn.map(([sprite, { art }]) => [art, sprite]));
    return drawn;
  }

  private lookOf(part: Part): Pick<Part, 'art' | 'width'> {
    if (this.origin === 'ghost') return { ...part, art: GHOSTS[part.art] ?? part.art };
    return this.origin === 'wild' && part.art === 'flower' ? this.wildHead() : part;
  }

  /** Flowers that sowed themselves are smaller than planted ones, and grow in drifts of colour. */
  private wildHead(): Pick<Part, 'art' | 'width'> {
    const { centre, cell, quirk } = this;
    const drift = Math.sin((centre.x / cell) * 0.9) + Math.sin((centre.y / cell) * 0.7) + quirk - 0.5;
    const art = drift > 0.55 ? 'flowerAmber' : drift < -0.55 ? 'flowerLemon' : 'flower';
    return { art, width: WILD_WIDTHS[Math.floor(quirk * 30) % WILD_WIDTHS.length] };
  }

  private grow(sprite: Sprite, part: Part): Pose {
    if (this.stage.context.isMotionReduced) return (progress) => sprite.setAlpha(progress);
    if (part.art === 'flower') return opening(sprite, part.growth);
    return swelling(sprite, part.growth, part.width === TILE.width);
  }

  private wither(sprite: Sprite, duration: number): Pose {
    return this.stage.context.isMotionReduced ? fading(sprite) : shrinking(sprite, duration);
  }
}
