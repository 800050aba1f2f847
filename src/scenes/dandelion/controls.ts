import { windName } from '../../logic/dandelion/compass.ts';
import { type Move, windsLeft } from '../../logic/dandelion/meadow.ts';
import { MODES, otherSide } from '../../logic/dandelion/modes.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import {
  type Cardinal,
  type Cell,
  type Direction,
  isCell,
  isDirection,
  nearestDirection,
  STEPS,
} from '../../logic/grid.ts';
import { say } from '../../logic/say.ts';
import { type BoardCommand, lastDevice } from '../../platform/commands.ts';
import { listenToHolds } from '../../platform/holds.ts';
import { listenToSwipes } from '../../platform/swipes.ts';
import type { Display } from '../../play/dandelion/display.ts';
import { reachIn } from '../../play/dandelion/reach.ts';
import type { Message } from '../../play/message.ts';
import type { Hands } from '../../ui/dandelion/board-page.tsx';
import { turned } from '../../ui/dandelion/compass.tsx';
import { toast } from '../../ui/kit/announcer.ts';
import { BoardGrid, cellOf } from '../../ui/kit/board.tsx';
import { focus, focusHome, isUsingKeys, topDialog } from '../../ui/kit/focus.ts';

interface Host {
  display(): Display;
  move(move: Move): void;
  /** What is pointed at or selected has changed. */
  onChange(): void;
  onSelect(): void;
}

function focusedWind(): Direction | undefined {
  const wind = document.activeElement?.getAttribute('data-direction');
  return isDirection(wind) ? wind : undefined;
}

const focusWind = (wind: Direction): void => focus(`[data-direction=${wind}]`);

/** Turns keys, taps and swipes into moves, and keeps track of the move being pointed at. */
export class Controls implements Hands {
  readonly grid = new BoardGrid();
  aim: Move | null = null;
  /** A cell that waits for a second tap, or a wind that is being looked at. */
  selected: Move | null = null;
  /** Says what is selected, in place of the game's own note. */
  note: Message | null = null;
  private hasTurned = false;

  constructor(
    root: HTMLElement,
    signal: AbortSignal,
    private readonly host: Host,
  ) {
    const isHolding = listenToHolds(
      root,
      {
        mayHold: () => this.display.awaits === 'player' && this.display.meadow.turn === 'dandelion',
        onOver: (element) => this.point(cellOf(element)),
        onLift: (element) => this.select(this.plantable(cellOf(element))),
      },
      signal,
    );
    listenToSwipes(
      root,
      {
        directions: MODES[this.display.meadow.setup.mode].directions,
        onAim: (way) => isHolding() || this.point(way),
        onSwipe: (way) => isHolding() || host.move(way),
      },
      signal,
    );
  }

  point(move: Move | null): void {
    const aim = move ?? this.selected;
    if (aim === this.aim) return;
    this.aim = aim;
    this.host.onChange();
  }

  press(cell: Cell, isImprecise: boolean): void {
    this.select(isImprecise && cell !== this.selected ? this.plantable(cell) : null);
    if (!this.selected) this.host.move(cell);
  }

  pressWind(wind: Direction): void {
    if (reachIn(this.display, wind)?.kind === 'wind') this.select(wind === this.selected ? null : wind);
    else this.host.move(wind);
  }

  /** The game has something to say. */
  release(): void {
    if (this.selected) this.select(null);
  }

  /** The position has changed, and the old aim means nothing. */
  forget(): void {
    this.hasTurned = false;
    this.selected = this.aim = this.note = null;
  }

  /** Takes the focus to where the next move is made. */
  goHome(): void {
    const { awaits, tense, meadow, isRiddle } = this.display;
    const isFree = this.isOnBoard || document.activeElement === document.body;
    // A riddle's cursor starts on the last flower, which is never the answer.
    if (isRiddle) this.grid.cursor = meadow.moves.findLast(isCell) ?? this.grid.cursor;
    const isAsking = tense === 'live' && awaits === 'player';
    if (topDialog() || awaits === 'computer' || !(isFree || tense === 'imagined' || (isAsking && isRiddle)))
      return;
    focusHome();
    if (isAsking && isUsingKeys() && this.isOnBoard) this.point(focusedWind() ?? this.grid.cursor);
  }

  /** Leaves a suggested move one key away. */
  offer(move: Move): void {
    if (!isUsingKeys()) return;
    if (isDirection(move)) focusWind(move);
    else this.grid.focus(move);
    this.point(move);
  }

  obey(command: BoardCommand): void {
    const { awaits, meadow } = this.display;
    if (command.type === 'arrow') this.steer(command.direction);
    else if (command.type === 'numpad') this.host.move(command.direction);
    else if (command.type === 'aim') {
      if (this.isWindInHand) focusWind(nearestDirection(STEPS[command.direction], windsLeft(meadow)));
    } else if (this.isWindInHand && awaits === 'player')
      toast(say('meadow.tipBlow', { device: lastDevice() }));
    else this.host.move(this.grid.cursor);
  }

  private get display(): Display {
    return this.host.display();
  }

  private get isOnBoard(): boolean {
    return Boolean(document.activeElement?.closest('[role=grid], .compass'));
  }

  private get isWindInHand(): boolean {
    const { awaits, meadow } = this.display;
    return awaits !== 'nobody' && (awaits === 'computer' ? otherSide(meadow.turn) : meadow.turn) === 'wind';
  }

  /** Left and right step through a line, a review or a lesson, unless the focus is on the board. */
  private steer(arrow: Cardinal): void {
    const { awaits, tense, meadow, tools, heading } = this.display;
    const by = STEPS[arrow].x;
    if (by !== 0 && !this.isOnBoard && (awaits === 'nobody' || tense === 'past')) {
      const tool = tools.find(({ purpose }) => purpose === (by > 0 ? 'next' : 'previous'));
      if (tool) tool.run();
      else if ('moves' in heading) heading.goTo(heading.at + by);
      return;
    }
    if (this.isWindInHand)
      focusWind(turned(this.hasTurned ? focusedWind() : undefined, arrow, windsLeft(meadow)));
    else this.grid.moveCursor(arrow);
    this.hasTurned = true;
    this.point(focusedWind() ?? this.grid.cursor);
  }

  private plantable(cell: Cell | null): Cell | null {
    const { awaits, meadow } = this.display;
    return cell && awaits === 'player' && legalMoves(meadow).includes(cell) ? cell : null;
  }

  private select(move: Move | null): void {
    const reach = reachIn(this.display, move);
    const text =
      reach?.kind === 'wind'
        ? say('meadow.dependsOn', { wind: windName(reach.wind), count: reach.cells.length })
        : move && say('meadow.tapAgain', { cell: move });
    if (!move && !this.selected && !this.aim) return;
    this.selected = this.aim = move;
    this.note = text ? { text } : null;
    this.host.onChange();
    if (move) this.host.onSelect();
  }
}
