import type { Meadow } from '../../logic/dandelion/meadow.ts';
import type { Side } from '../../logic/dandelion/modes.ts';
import { type MeadowEvent, play } from '../../logic/dandelion/rules.ts';
import { type Cell, STEPS } from '../../logic/grid.ts';
import type { Preview } from '../../play/dandelion/preview.ts';
import type { Display } from '../../play/dandelion/table.ts';
import type { DandelionPage } from '../../ui/dandelion/dandelion-page.ts';
import { drawCountryside } from '../shared/countryside.ts';
import { Marks } from '../shared/marks.ts';
import type { Stage } from '../shared/stage.ts';
import { marksFor } from './board-marks.ts';
import { BoardView, PLANTING_MS } from './board-view.ts';
import { DandelionView, sharePerch } from './dandelion-view.ts';
import { GUST_MS } from './gust-animation.ts';
import { Veil } from './veil.ts';
import { type Mood, WindView } from './wind-view.ts';

/** All that the Dandelion board draws on the canvas. */
export class MeadowView {
  readonly board: BoardView;
  private readonly wind: WindView;
  private readonly dandelion: DandelionView;
  private readonly veil: Veil;
  private readonly marks: Marks;
  /** What is drawn, and what is to be: a lesson's second move waits for its first. */
  private drawn: Meadow;
  private wanted: Display;

  constructor(
    private readonly stage: Stage,
    private readonly page: DandelionPage,
    display: Display,
  ) {
    drawCountryside(stage);
    this.board = new BoardView(stage, page.board, display.meadow, display.real);
    this.veil = new Veil(stage, stage.context.rectOf(page.board.frame), this.board.lattice, display.tense);
    const perches = sharePerch(stage.context.rectOf(page.perch));
    this.dandelion = new DandelionView(stage, perches.dandelion);
    this.wind = new WindView(stage, perches.wind);
    this.marks = new Marks(stage, this.board.lattice);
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
    this.wanted = display;
    this.veil.show(tense);
    if (!outcome?.ok) {
      this.drawn = meadow;
      this.board.show(meadow, real);
      return;
    }
    this.drawn = outcome.state;
    this.board.show(drawn, real);
    this.animate(outcome.events, outcome.state, tense === 'imagined');
    if (ahead > 1) {
      const pause = drawn.turn === 'wind' ? GUST_MS : PLANTING_MS;
      this.stage.after(pause, () => this.show(this.wanted));
    }
  }

  decorate(display: Display, preview: Preview | null, sure: readonly Cell[] | null): void {
    this.wind.mood = moodOf('wind', display);
    this.dandelion.mood = moodOf('dandelion', display);
    this.wind.glance = preview?.kind === 'gust' ? preview.wind : null;
    this.marks.show(marksFor(display, preview, sure ?? []));
  }

  private animate(events: readonly MeadowEvent[], meadow: Meadow, areGhosts: boolean): void {
    this.board.animate(events, meadow, areGhosts);
    for (const event of events) {
      if (event.type === 'planted') this.dandelion.cheer();
      if (event.type !== 'blew') continue;
      this.dandelion.brace(STEPS[event.direction].x);
      this.wind.blow(event.direction, this.board.lattice.rect);
      if (!this.stage.context.isMotionReduced) this.page.board.dimRulers(GUST_MS);
    }
  }
}

function moodOf(side: Side, { meadow, awaits }: Display): Mood {
  if (meadow.winner) return meadow.winner === side ? 'faceGlad' : 'faceGlum';
  if (meadow.turn !== side || awaits === 'nobody') return 'faceCalm';
  if (awaits === 'computer') return 'faceThinking';
  return side === 'wind' ? 'faceKeen' : 'faceEager';
}
