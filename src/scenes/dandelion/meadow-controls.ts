import type { Move } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide } from '../../logic/dandelion/modes.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import { type Cardinal, type Cell, type Direction, isCell, isDirection } from '../../logic/grid.ts';
import { listenToHolds } from '../../platform/holds.ts';
import type { Command } from '../../platform/keys.ts';
import { listenToSwipes } from '../../platform/swipes.ts';
import { previewOf } from '../../play/dandelion/preview.ts';
import type { Display, Table, Tool } from '../../play/dandelion/table.ts';
import type { DandelionPage } from '../../ui/dandelion/dandelion-page.ts';
import { isUsingKeys } from '../../ui/widgets/focus.ts';

export interface ControlsListener {
  /** `aim` has changed. */
  onAim(): void;
  /** A cell waits for a second tap, or a wind is being looked at. */
  onSelect(move: Move): void;
  /** The wind that was being looked at has been pressed again. */
  onRelease(): void;
}

/** Turns keys, taps and swipes into moves, and keeps track of the move being pointed at. */
export class MeadowControls {
  aim: Move | null = null;
  private selected: Move | null = null;

  constructor(
    private readonly table: Table,
    private readonly page: DandelionPage,
    private readonly listener: ControlsListener,
    signal: AbortSignal,
  ) {
    const cellOf = (element: Element | null): Cell | null => element?.getAttribute('data-cell') ?? null;
    const isHolding = listenToHolds(
      page.board.grid,
      {
        mayHold: () => this.display.awaits === 'player' && this.display.meadow.turn === 'dandelion',
        onOver: (element) => this.point(cellOf(element)),
        onLift: (element) => this.select(this.plantable(cellOf(element))),
      },
      signal,
    );
    listenToSwipes(
      page.element,
      {
        directions: MODES[this.display.meadow.setup.mode].directions,
        onAim: (way) => isHolding() || this.point(way),
        onSwipe: (way) => isHolding() || table.move(way),
      },
      signal,
    );
  }

  private get display(): Display {
    return this.page.display;
  }

  point(move: Move | null): void {
    const aim = move ?? this.selected;
    if (aim === this.aim) return;
    this.aim = aim;
    this.listener.onAim();
  }

  press(cell: Cell, isImprecise: boolean): void {
    this.select(isImprecise && cell !== this.selected ? this.plantable(cell) : null);
    if (!this.selected) this.table.move(cell);
  }

  pressWind(wind: Direction): void {
    if (previewOf(this.display, wind)?.kind !== 'wind') this.table.move(wind);
    else if (wind !== this.selected) this.select(wind);
    else {
      this.select(null);
      this.listener.onRelease();
    }
  }

  /** After the position changes: forgets the old aim, and takes the focus to where the next move is made. */
  reset(): void {
    const { page } = this;
    const { board, compass } = page;
    const { awaits, tense, meadow, isRiddle } = this.display;
    const isFree = board.hasFocus || compass.hasFocus || document.activeElement === document.body;
    this.select(null);
    // A riddle's cursor starts on the last flower, which is never the answer.
    if (isRiddle) board.cursor = meadow.moves.findLast(isCell) ?? board.cursor;
    if (tense !== 'live' || awaits === 'nobody') {
      if (isFree || tense === 'imagined') page.focusOnward();
    } else if (awaits === 'player' && (isFree || isRiddle)) {
      if (meadow.turn === 'dandelion') board.focus();
      else if (isRiddle) compass.focusHub();
      else compass.focus();
      if (isUsingKeys()) this.point(compass.focused ?? board.cursor);
    }
  }

  /** Leaves a suggested move one key away. */
  offer(move: Move): void {
    if (!isUsingKeys()) return;
    if (isDirection(move)) this.page.compass.focus(move);
    else this.page.board.focus(move);
    this.point(move);
  }

  obey(command: Command): void {
    if (command.type === 'arrow') this.steer(command.direction);
    else if (command.type === 'confirm') this.confirm();
    else if (command.type === 'numpad') this.table.move(command.direction);
    else if (command.type === 'back') this.table.back();
    else this.display.tools.find(({ purpose }) => purpose === command.type)?.run();
  }

  private get isWindInHand(): boolean {
    const { awaits, meadow } = this.display;
    return (awaits === 'computer' ? otherSide(meadow.turn) : meadow.turn) === 'wind';
  }

  /** Left and right step through a line, a review or a lesson, unless the focus is on the board. */
  private steer(arrow: Cardinal): void {
    const { board, compass } = this.page;
    const { awaits, tense } = this.display;
    const isAway = !board.hasFocus && !compass.hasFocus;
    if (isAway && (arrow === 'E' || arrow === 'W') && (awaits === 'nobody' || tense === 'past')) {
      this.step(arrow === 'E' ? 'next' : 'previous');
      return;
    }
    if (this.isWindInHand && awaits !== 'nobody') compass.turn(arrow);
    else board.moveCursor(arrow);
    this.point(compass.focused ?? board.cursor);
  }

  private step(way: Tool['purpose']): void {
    const { tools, heading } = this.display;
    const tool = tools.find(({ purpose }) => purpose === way);
    if (tool) tool.run();
    else if ('moves' in heading) heading.goTo(heading.at + (way === 'next' ? 1 : -1));
  }

  private confirm(): void {
    const { board, compass } = this.page;
    const { awaits, isRiddle } = this.display;
    if (!this.isWindInHand || awaits !== 'player') this.table.move(board.cursor);
    else if (!isRiddle) compass.focus();
    else this.page.askForWind();
  }

  private plantable(cell: Cell | null): Cell | null {
    const { awaits, meadow } = this.display;
    return cell && awaits === 'player' && legalMoves(meadow).includes(cell) ? cell : null;
  }

  private select(move: Move | null): void {
    this.selected = move;
    this.page.board.select(isCell(move) ? move : null);
    this.point(null);
    if (move) this.listener.onSelect(move);
  }
}
