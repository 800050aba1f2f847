import { type ArtName, heightOf } from '../../assets/art.ts';
import type { Plants, Scenery } from '../../assets/sceneries.ts';
import type { Point } from '../../logic/grid.ts';
import { createRandom, type Random } from '../../logic/random.ts';
import type { Rect } from '../../platform/screen.ts';
import { type Brush, scatter, stamp } from './brush.ts';

/** Whether something that reaches `radius` from a point would be in nothing's way. */
export type Room = (at: Point, radius: number) => boolean;

/** Few sizes, since each is drawn from its SVG once and copied after that. */
const GROWTHS = [0.8, 1, 1.15];
const GRASS: Plants = { tuft: 1.3 };

/** Collects plants, and paints them from far to near so that they overlap as they should. */
export class Planting {
  private readonly plants: { art: ArtName; at: Point; width: number; isFlipped: boolean }[] = [];
  private readonly random: Random = createRandom('planting');

  constructor(
    private readonly scenery: Scenery,
    private readonly unit: number,
  ) {}

  /** Stands one of `kinds` on a point, if there is room for it. */
  add(kinds: Plants, at: Point, hasRoom: Room = () => true, scale = 1): void {
    const [art, size] = this.random.pick(Object.entries(kinds));
    const width = size * this.unit * scale * this.random.pick(GROWTHS);
    const height = heightOf(art, width);
    const isFlipped = !this.random.below(2);
    if (hasRoom({ x: at.x, y: at.y - height / 2 }, height / 2))
      this.plants.push({ art, at, width, isFlipped });
  }

  /** Grass all over, flowers in drifts, and trees here and there. */
  cover(area: Rect, hasRoom: Room): void {
    const { scenery, unit } = this;
    scatter(area, unit * 2.3, (at, random) => {
      const drift = Math.sin(at.x / (unit * 3.1)) + Math.sin(at.y / (unit * 2.3) + at.x / (unit * 7));
      if (drift > 0.2) this.add(scenery.plants, at, hasRoom);
      else if (!random.below(2)) this.add(GRASS, at, hasRoom);
    });
    scatter(area, unit * 7, (at, random) => {
      if (random.below(3)) this.add(scenery.trees, at, (centre, radius) => hasRoom(centre, radius + unit));
    });
  }

  paint(brush: Brush): void {
    const { wash } = this.scenery;
    for (const { art, at, width, isFlipped } of this.plants.sort((a, b) => a.at.y - b.at.y)) {
      stamp(brush, art, at, width, { isStanding: true, isFlipped, wash });
    }
  }
}
