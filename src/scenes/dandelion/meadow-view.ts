import { CHARACTERS, type Character } from '../../assets/characters.ts';
import { type Meadow, roundOf } from '../../logic/dandelion/meadow.ts';
import type { Side } from '../../logic/dandelion/modes.ts';
import { type MeadowEvent, play } from '../../logic/dandelion/rules.ts';
import { cellAt, STEPS } from '../../logic/grid.ts';
import type { Rect } from '../../platform/screen.ts';
import type { Display } from '../../play/dandelion/display.ts';
import { type Reach, seemsAhead } from '../../play/dandelion/reach.ts';
import { PACE } from '../../play/pace.ts';
import { paintBoard } from '../paint/board.ts';
import { grown, within } from '../paint/brush.ts';
import { drawCountryside } from '../shared/countryside.ts';
import { Lattice } from '../shared/lattice.ts';
import { Marks } from '../shared/marks.ts';
import type { Stage } from '../shared/stage.ts';
import { marksFor } from './board-marks.ts';
import type { Origin } from './cell-view.ts';
import { DandelionView } from './dandelion-view.ts';
import { Plants } from './plants.ts';
import { Veil } from './veil.ts';
import { type Mood, WindView } from './wind-view.ts';

interface Bed {
  readonly frame: Rect;
  readonly cells: Rect;
}

/** Whatever is not in the `real` position is a ghost. */
function originsIn({ moves, setup, ground }: Meadow, real?: Meadow): (index: number) => Origin {
  return (index) => {
    if (real && real.ground[index] !== ground[index]) return 'ghost';
    return moves.includes(cellAt(index, setup.size)) ? 'planted' : 'wild';
  };
}

/** The wooden bed, and what grows in it. */
export function drawBed(stage: Stage, { frame, cells }: Bed, meadow: Meadow, real?: Meadow): Plants {
  const { size } = meadow.setup;
  const lattice = new Lattice(cells, size);
  stage.painting(grown(frame, stage.context.unit * 1.5), 'board', (brush) =>
    paintBoard(brush, frame, lattice.rect, size),
  );
  return new Plants(stage, lattice, meadow.ground, originsIn(meadow, real));
}

/** All that the board draws on the canvas. */
export class MeadowView {
  readonly plants: Plants;
  private readonly wind: WindView;
  private readonly dandelion: DandelionView;
  private readonly veil: Veil;
  private readonly marks: Marks;
  /** What is drawn, and what is to be: a lesson's second move waits for its first. */
  private drawn: Meadow;
  private wanted: Display;

  /** `onFlight` hears that the cloud is crossing the bed's rim. */
  constructor(
    private readonly stage: Stage,
    layout: Bed & { readonly perch: Rect },
    display: Display,
    private readonly onFlight: () => void,
  ) {
    const characterOf = (side: Side): Character | undefined =>
      display.cast?.[side] && CHARACTERS[display.cast[side]];
    const perches = sharePerch(layout.perch);
    drawCountryside(stage);
    this.plants = drawBed(stage, layout, display.meadow, display.real);
    this.veil = new Veil(stage, layout.frame, this.plants.lattice, display.tense);
    this.dandelion = new DandelionView(stage, perches.dandelion, characterOf('dandelion'));
    this.wind = new WindView(stage, perches.wind, characterOf('wind'));
    this.marks = new Marks(stage, this.plants.lattice);
    this.drawn = display.meadow;
    this.wanted = display;
  }

  /** Acts out the move that leads to this position, if there is one, and otherwise fades to it. */
  show(display: Display, isJump = false): void {
    const { meadow, real, tense, awaits } = display;
    const { drawn } = this;
    const ahead = meadow.moves.length - drawn.moves.length;
    const isOnward = !isJump && drawn.moves.every((move, index) => move === meadow.moves[index]);
    const mostActed = awaits === 'nobody' && tense === 'live' ? 2 : 1;
    const isActed = isOnward && ahead > 0 && ahead <= mostActed;
    const outcome = isActed ? play(drawn, meadow.moves[drawn.moves.length]) : null;
    const from = outcome?.ok ? drawn : meadow;
    this.wanted = display;
    this.drawn = outcome?.ok ? outcome.state : meadow;
    this.veil.show(tense);
    this.plants.show(from.ground, originsIn(from, real));
    if (!outcome?.ok) return;
    this.animate(outcome.events[0], roundOf(outcome.state), tense === 'imagined' ? 'ghost' : undefined);
    if (ahead > 1)
      this.stage.after(drawn.turn === 'wind' ? PACE.gust : PACE.planting, () => this.show(this.wanted));
  }

  decorate(display: Display, reach: Reach | null): void {
    this.wind.mood = moodOf('wind', display);
    this.dandelion.mood = moodOf('dandelion', display);
    this.wind.glance = reach?.kind === 'gust' ? reach.wind : null;
    this.marks.show(marksFor(display, reach));
  }

  private animate(event: MeadowEvent, round: number, origin?: Origin): void {
    if (event.type === 'planted') {
      this.plants.plant(event.cell, round, origin);
      this.dandelion.cheer();
    } else if (event.type === 'blew') {
      this.plants.blow(event.direction, event.flights, origin);
      this.dandelion.brace(STEPS[event.direction].x);
      this.wind.blow(event.direction, this.plants.lattice.rect);
      if (!this.stage.context.isMotionReduced) this.onFlight();
    }
  }
}

/** An opponent thinks on its own turn, and on the player's it frets or gloats. */
function moodOf(side: Side, { meadow, awaits, cast }: Display): Mood {
  const isOpponent = Boolean(cast?.[side]);
  if (meadow.winner) return meadow.winner !== side ? 'faceGlum' : isOpponent ? 'faceSmug' : 'faceGlad';
  if (meadow.turn === side && awaits === 'computer') return 'faceThinking';
  if (meadow.turn === side && awaits === 'player') return side === 'wind' ? 'faceKeen' : 'faceEager';
  const ahead = isOpponent && seemsAhead(meadow);
  return !ahead ? 'faceCalm' : ahead === side ? 'faceSmug' : 'faceWorried';
}

/** Shares one perch between the two: the Wind above, or to the right if there is more room that way. */
function sharePerch(perch: Rect): Record<'wind' | 'dandelion', Rect> {
  const part = (x: number, y: number, width: number, height: number): Rect => ({
    ...within(perch, x, y),
    width: perch.width * width,
    height: perch.height * height,
  });
  return perch.height > perch.width
    ? { wind: part(0, 0, 1, 0.44), dandelion: part(0.1, 0.46, 0.8, 0.5) }
    : { wind: part(0.42, 0, 0.58, 0.75), dandelion: part(0, 0.1, 0.42, 0.86) };
}
