import { SOUNDS } from '../../assets/sounds.ts';
import { BARE, FLOWER, type Ground, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import { isUnsure, PICNIC, SNEEZE } from '../../logic/garden/design.ts';
import { outlookOf, straysOf } from '../../logic/garden/outlook.ts';
import {
  type Blown,
  cellsWith,
  type Garden,
  type GardenEvent,
  gustsBlown,
  sizeOf,
  start,
} from '../../logic/garden/rules.ts';
import { type Cell, cellAt, DIRECTIONS, indexOf } from '../../logic/grid.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import { GUST_DELAY_MS, lengthOf, type Marking } from '../../play/garden/session.ts';
import { landingMs } from '../dandelion/gust-animation.ts';
import { Plants } from '../dandelion/plants.ts';
import { type Mood, WindView } from '../dandelion/wind-view.ts';
import { grown } from '../paint/brush.ts';
import { Lattice } from '../shared/lattice.ts';
import { type Mark, Marks, marksOn } from '../shared/marks.ts';
import { allRound, burst } from '../shared/particles.ts';
import { throwPetals } from '../shared/petals.ts';
import type { Sprite, Stage } from '../shared/stage.ts';
import { paintBed } from './lawn.ts';
import { paintOutlook } from './outlook.ts';

/** How long the flowers of a win take to spread by one cell. */
const FLOWERING_MS = 110;
const HEDGEHOG_WIDTH = 0.68;
const GROWING: readonly string[] = [SEED, FLOWER, OBSTACLE];

/** What grows on each cell. A won bed is all in flower. */
function groundOf({ ground, status }: Garden): Ground[] {
  return ground.map(
    (sign) => (sign === SEED && status === 'won' ? FLOWER : GROWING.includes(sign) ? sign : BARE) as Ground,
  );
}

function moodOf(garden: Garden): Mood {
  if (garden.ending) return garden.status === 'won' ? 'faceGlad' : 'faceGlum';
  return isUnsure(garden.design.forecast[gustsBlown(garden)]) ? 'faceKeen' : 'faceCalm';
}

function marksOf({ kind, cells, clue }: Marking): Mark[] {
  if (kind === 'flower') return marksOn(cells, { art: 'markBest', size: 0.9, pulses: true });
  const rings = marksOn(cells, { art: 'markKey', size: cells.length > 3 ? 0.66 : 0.9, pulses: true });
  if (!clue) return rings;
  const toward = { direction: clue.direction, distance: 0 };
  return [...rings, { art: 'arrow', cell: clue.cell, size: 0.4, toward }];
}

/** All that a garden draws over its country. */
export class GardenView {
  private readonly lattice: Lattice;
  private readonly plants: Plants;
  private readonly wind: WindView;
  private readonly marks: Marks;
  private readonly hedgehogs = new Map<Cell, Sprite>();
  private outlook: Stage | null = null;
  /** The round being acted out. Ending it drops whatever it had still to start. */
  private act: Stage | null = null;
  private notes: { marking: Marking | null; pointed: Cell | null } = { marking: null, pointed: null };

  constructor(
    private readonly stage: Stage,
    grid: Rect,
    perch: Rect,
    private garden: Garden,
  ) {
    const lattice = new Lattice(grid, sizeOf(garden));
    this.lattice = lattice;
    stage.painting(grown(grid, lattice.cell * 0.3), 'board', (brush) =>
      paintBed(brush, lattice, garden.design.rows.join('')),
    );
    this.plants = new Plants(stage, lattice, groundOf(garden), this.originOf);
    this.wind = new WindView(stage, perch);
    this.marks = new Marks(stage, lattice, 'actors');
    for (const cell of cellsWith(start(garden.design), PICNIC)) {
      const { x, y } = lattice.centreOf(cell);
      const hedgehog = stage.sprite('hedgehog', lattice.cell * HEDGEHOG_WIDTH, 'heads', {
        x: x - lattice.cell * 0.06,
        y: y - lattice.cell * 0.1,
      });
      stage.everyFrame((time) => hedgehog.setRotation(0.04 * Math.sin(time * 2 + x)));
      this.hedgehogs.set(cell, hedgehog);
    }
    this.show(garden);
  }

  /** Goes straight to a position, as an undo does. */
  show(garden: Garden): void {
    this.act?.destroy();
    this.act = null;
    this.garden = garden;
    this.plants.show(groundOf(garden), this.originOf);
    for (const cell of this.hedgehogs.keys())
      this.dress(cell, garden.ground[indexOf(cell, this.lattice.size)] === SNEEZE);
    this.annotate();
  }

  /** Acts out the flower and the gust that lead to `garden`. */
  play(events: readonly GardenEvent[], garden: Garden): void {
    if (this.act) this.show(this.garden);
    const act = this.stage.part();
    this.act = act;
    this.garden = garden;
    this.annotate();
    for (const event of events) {
      if (event.type === 'planted') this.plants.plant(event.cell, Math.ceil(garden.moves.length / 2));
      if (event.type === 'blew') act.after(GUST_DELAY_MS, () => this.blow(act, event));
    }
    act.after(lengthOf(events), () => {
      if (garden.status === 'won') this.flower(garden);
      if (garden.status === 'lost' && garden.ending !== 'picnic') this.stage.context.sound(SOUNDS.refuse);
      act.destroy();
      this.act = null;
      this.annotate();
    });
  }

  refuse(cell: Cell): void {
    this.plants.refuse(cell);
  }

  /** Lays marks and the outlook over the bed, once it is still. */
  annotate(notes = this.notes): void {
    const { garden, lattice, stage } = this;
    const { marking, pointed } = notes;
    this.notes = notes;
    this.outlook?.destroy();
    this.outlook = null;
    this.marks.show([]);
    if (this.act) return;

    const sign = pointed && !garden.ending ? garden.ground[indexOf(pointed, lattice.size)] : null;
    const tried = sign === BARE ? pointed : null;
    const ghost = marksOn(tried ? [tried] : [], { art: 'flower', size: 0.66, alpha: 0.85, pulses: true });
    const landings = [...outlookOf(garden, tried ?? undefined), ...straysOf(garden)];
    const due = garden.design.forecast[gustsBlown(garden)];
    this.wind.mood = moodOf(garden);
    this.wind.glance = (!garden.ending && DIRECTIONS.find((wind) => wind === due)) || null;
    this.marks.show([...(marking && garden.ending !== 'picnic' ? marksOf(marking) : []), ...ghost]);
    if (landings.length === 0) return;
    this.outlook = stage.child();
    this.outlook.painting(lattice.rect, 'marks', (brush) =>
      paintOutlook(brush, lattice, landings, sign === FLOWER ? pointed : tried),
    );
  }

  private readonly originOf = (index: number): 'planted' | 'wild' =>
    this.garden.moves.includes(cellAt(index, sizeOf(this.garden))) ? 'planted' : 'wild';

  private blow(act: Stage, { direction, flights, strays }: Blown): void {
    const { lattice, stage } = this;
    this.plants.blow(direction, flights);
    this.wind.blow(direction, lattice.rect);
    for (const { from, to, distance } of strays) {
      const duration = stage.context.isMotionReduced ? 0 : landingMs(distance, distance);
      const seed = act.sprite('seed', lattice.cell * 0.6, 'air', lattice.centreOf(from));
      if (duration > 0) act.flourish(seed, { ...lattice.centreOf(to), duration, ease: 'Sine.InOut' });
      else act.remove(seed);
      act.after(duration, () => this.sneeze(to));
    }
  }

  private dress(cell: Cell, isSneezing: boolean): void {
    const art = isSneezing ? 'hedgehogSneezing' : 'hedgehog';
    this.hedgehogs.get(cell)?.setTexture(this.stage.texture(art, this.lattice.cell * HEDGEHOG_WIDTH));
  }

  private sneeze(cell: Cell): void {
    const { stage, lattice } = this;
    this.dress(cell, true);
    stage.context.sound(SOUNDS.sneeze);
    if (stage.context.isMotionReduced) return;
    const targets = this.hedgehogs.get(cell);
    stage.tweens.add({
      targets,
      scaleX: [1, 0.92, 0.86, 1.3, 0.95, 1],
      scaleY: [1, 1.15, 1.3, 0.75, 1.08, 1],
      interpolation: 'catmull',
      duration: 650,
    });
    burst(stage, {
      art: 'seed',
      width: lattice.cell * 0.26,
      layer: 'air',
      at: lattice.centreOf(cell),
      count: 7,
      after: 360,
      lifespan: 600,
      angle: allRound(7),
      speed: lattice.cell * 1.8,
      alpha: { start: 1, end: 0 },
    });
  }

  /** Every seed comes up, in a ring that spreads from the last flower. */
  private flower(garden: Garden): void {
    const { stage, lattice } = this;
    const last = lattice.centreOf(garden.moves[(garden.moves.length - 1) & ~1]);
    for (const cell of cellsWith(garden, SEED)) {
      const { x, y } = lattice.centreOf(cell);
      this.plants.bloom(cell, (FLOWERING_MS * Math.hypot(x - last.x, y - last.y)) / lattice.cell);
    }
    stage.context.sound(SOUNDS.flourish);
    throwPetals(stage, centreOf(lattice.rect), lattice.rect.width * 0.6, 3 * FLOWERING_MS);
  }
}
