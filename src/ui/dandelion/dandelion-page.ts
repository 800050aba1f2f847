import './teaching.css';
import { windsLeft } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import type { Cell } from '../../logic/grid.ts';
import type { Preview } from '../../play/dandelion/preview.ts';
import { sureCellsIn } from '../../play/dandelion/sure.ts';
import type { Display, Table } from '../../play/dandelion/table.ts';
import { markOn, spokenPreview, TEACHES } from '../../play/dandelion/teaching-wording.ts';
import { GROUND_NAMES } from '../names.ts';
import { BoardGrid, type BoardHandlers } from '../widgets/board-grid.ts';
import { fill, h } from '../widgets/dom.ts';
import { Note } from '../widgets/note.ts';
import { Compass, type CompassHandlers } from './compass.ts';
import { goalLine } from './goal-picture.ts';
import { headingParts } from './heading.ts';
import { MoveStrip } from './move-strip.ts';
import { Toolbox } from './toolbox.ts';

/** The HTML of the Dandelion board. */
export class DandelionPage {
  readonly element: HTMLElement;
  readonly board: BoardGrid;
  readonly compass: Compass;
  readonly note = new Note(() => (this.compass.isActive ? this.compass : this.board).focus());
  /** Where the canvas draws the two sides. */
  readonly perch = h('div', { class: 'perch slot' });
  /** What is on screen, which is all that an input may act on. */
  display: Display;
  /** Null while they are switched off. */
  sure: readonly Cell[] | null = null;
  private readonly info = h('div', { class: 'info paper' });
  private readonly tag = h('p', { class: 'tense' });
  private readonly strip = new MoveStrip();
  private readonly toolbox = new Toolbox();

  constructor(
    private readonly table: Table,
    bar: readonly HTMLElement[],
    handlers: { readonly board: BoardHandlers; readonly compass: CompassHandlers },
  ) {
    this.display = table.display;
    const { size, mode } = this.display.meadow.setup;
    this.board = new BoardGrid(size, 'Meadow', handlers.board);
    this.board.frame.append(this.tag);
    this.compass = new Compass(MODES[mode].directions, handlers.compass);
    this.element = h(
      'div',
      { class: 'screen play dandelion' },
      ...bar,
      this.info,
      h('div', { class: 'board-slot slot' }, this.board.frame),
      this.compass.element,
      this.note.element,
      this.toolbox.element,
      this.perch,
    );
    this.show();
  }

  get hasFocus(): boolean {
    return document.activeElement !== document.body;
  }

  show(): void {
    const { display } = this.table;
    const { meadow, heading, tense, tag = '', awaits, marking, tools } = display;
    const mover = awaits === 'player' ? meadow.turn : null;
    this.display = display;
    this.sure = sureCellsIn(display);
    this.element.dataset.tense = tense;
    this.tag.textContent = tag;
    if ('moves' in heading) {
      this.strip.show(heading);
      // The strip stays put, since it may hold the focus.
      if (!this.strip.element.parentElement) fill(this.info, this.strip.element);
      this.info.querySelector('.goal')?.remove();
      this.info.append(goalLine(heading.goal));
    } else {
      fill(this.info, ...headingParts(heading, meadow));
    }
    this.board.describe((cell, index) =>
      [GROUND_NAMES[meadow.ground[index]], markOn(cell, display), this.sure?.includes(cell) && 'sure to fill']
        .filter(Boolean)
        .join(', '),
    );
    this.board.frame.classList.toggle('active', mover === 'dandelion');
    this.compass.show(windsLeft(meadow), mover === 'wind');
    this.compass.mark(marking);
    this.toolbox.show(tools);
  }

  /** The part of a preview that is not drawn: counts on the compass, and words for a screen reader. */
  preview(preview: Preview | null): void {
    const flower = preview?.kind === 'flower' ? preview : null;
    const { grid } = this.board;
    this.compass.count(flower?.alone ?? (preview?.kind === 'wind' ? [preview] : []));
    grid.querySelector('[aria-description]')?.removeAttribute('aria-description');
    if (flower) {
      const words = spokenPreview(flower.seeds, flower.alone);
      grid.querySelector(`[data-cell=${flower.cell}]`)?.setAttribute('aria-description', words);
    }
  }

  /** Puts the focus on whatever steps forward. */
  focusOnward(): void {
    if (!this.toolbox.focus('next')) this.strip.focus();
  }

  askForWind(): void {
    this.note.show({ text: TEACHES.pickAWind });
  }
}
