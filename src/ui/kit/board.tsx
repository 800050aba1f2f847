// biome-ignore-all lint/a11y: a table cannot be made square, and its keys come through the router.
import type { ComponentChildren, HTMLAttributes, TargetedEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Cardinal, type Cell, isInside, makeCell, type Point, pointOf, ray } from '../../logic/grid.ts';
import { nextTask } from '../../platform/chores.ts';
import { listenToDrags } from '../../platform/drags.ts';
import { classes } from './controls.tsx';
import { focus } from './focus.ts';
import { type Miniature, Thumbnail } from './thumbnail.tsx';

/** In CSS pixels. */
const SMALLEST_CELL_FOR_A_FINGER = 36;
/** How far a finger may land from where it was aimed. */
const FINGER_SLIP = 20;
/** In cells. A stroke that only clips a cell's corner, or goes round what stands on it, does not touch it. */
const TOUCHING = 0.42;
const STROKE_SAMPLE = 0.2;

/** A scene's hold on its `<Board>`: where the cursor is. It lasts while the board changes, even in size. */
export class BoardGrid {
  /** The `role="grid"` element, to fit the canvas to. */
  element!: HTMLElement;
  size = 0;
  private cell: Cell = 'a1';

  /** The one cell that Tab reaches. */
  get cursor(): Cell {
    return this.cell;
  }

  set cursor(cell: Cell) {
    this.element?.querySelector('[role=gridcell][tabindex="0"]')?.setAttribute('tabindex', '-1');
    this.elementOf(cell)?.setAttribute('tabindex', '0');
    this.cell = cell;
  }

  /** The cursor is there at once. The focus follows later, since it lays the page out and would hold up the move. */
  async follow(cell: Cell): Promise<void> {
    this.cell = cell;
    if (this.hasFocus) await nextTask();
    if (this.hasFocus) this.focus();
    else this.cursor = this.cell;
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  focus(cell = this.cursor): void {
    this.cursor = cell;
    focus(this.elementOf(cell));
  }

  moveCursor(direction: Cardinal): void {
    this.focus(ray(this.cursor, direction, this.size)[0]);
  }

  /** The cells' names lie over the canvas, so they make way for anything drawn on the rim. */
  dimRulers(duration: number): void {
    for (const ruler of this.element.parentElement?.querySelectorAll('.ruler') ?? [])
      ruler.animate({ opacity: [1, 0, 0, 0, 0, 1] }, duration);
  }

  private elementOf(cell: Cell): HTMLElement | null | undefined {
    return this.element?.querySelector<HTMLElement>(`[data-cell=${cell}]`);
  }
}

export interface CellLook {
  /** What is there, then any marks. A screen reader hears them after the cell's name. */
  readonly words: readonly (string | false | null | undefined)[];
  readonly description?: string;
  readonly isPressable?: boolean;
  /** It holds a piece that is its own cursor. */
  readonly isActor?: boolean;
}

export interface BoardProps {
  readonly grid: BoardGrid;
  /** The position in its game's signs, and how they look until the canvas has its first picture. */
  readonly rows: readonly string[];
  readonly look: Miniature;
  readonly name: string;
  /** Whenever this changes, the cursor goes there. */
  readonly cursor?: Cell | null;
  /** The cell that a second tap will confirm. */
  readonly selected?: Cell | null;
  readonly class?: string;
  /** Laid over the board, such as a banner. */
  readonly children?: ComponentChildren;
  /** `index` counts in reading order. */
  describe(cell: Cell, index: number): CellLook;
  /**
   * `isImprecise` when a finger pressed a cell too small to be sure of, and `isNearMiss` when it
   * landed so near the middle of another that it may have been meant for that one.
   */
  onPress?(cell: Cell, isImprecise: boolean, isNearMiss: boolean): void;
  /** A mouse is over the cell, or has left the board. */
  onPoint?(cell: Cell | null): void;
  /** Each cell that a drag passes over, however fast it goes. A shorter press is left to be a tap. */
  onStroke?(cell: Cell, isStart: boolean): void;
  /** A stroke is not meant if a right click, Escape or a pinch ended it. */
  onStrokeEnd?(isMeant: boolean): void;
}

export function cellOf(target: EventTarget | null): Cell | null {
  return (target instanceof HTMLElement && target.dataset.cell) || null;
}

function isNearMiss(finger: PointerEvent, cell: Element): boolean {
  const { x, y, width, height } = cell.getBoundingClientRect();
  const offsets = [finger.x - x - width / 2, finger.y - y - height / 2].map(Math.abs);
  const toNeighbour = Math.hypot(width - Math.max(...offsets), Math.min(...offsets));
  const zoom = visualViewport?.scale ?? 1;
  // A corner is far from every middle, but no nearer to its own than to three others.
  const isInSmallCorner = width * zoom < SMALLEST_CELL_FOR_A_FINGER && Math.hypot(...offsets) > width / 2;
  return isInSmallCorner || toNeighbour * zoom < FINGER_SLIP;
}

/** Returns a function that stops listening. */
function listenToStrokes(props: () => BoardProps): () => void {
  const life = new AbortController();
  let last: Point | null = null;
  const placeOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { element, size } = props().grid;
    const { x, y, width } = element.getBoundingClientRect();
    return { x: ((clientX - x) / width) * size - 0.5, y: ((clientY - y) / width) * size - 0.5 };
  };
  const visit = ({ x, y }: Point, isStart: boolean): void => {
    const centre = { x: Math.round(x), y: Math.round(y) };
    const isTouching = isStart || Math.hypot(x - centre.x, y - centre.y) < TOUCHING;
    if (isTouching && isInside(centre, props().grid.size)) props().onStroke?.(makeCell(centre), isStart);
  };
  listenToDrags(
    {
      onStart: ({ press }) =>
        Boolean(props().onStroke) && props().grid.element.contains(press.target as Element),
      onMove(drag) {
        if (!drag.hasMoved) return;
        const [from, to] = [last ?? placeOf(drag.press), placeOf(drag.at)];
        const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_SAMPLE);
        if (!last) visit(from, true);
        drag.isTaken = true;
        last = to;
        for (let step = 1; step <= steps; step++) {
          const share = step / steps;
          visit({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, false);
        }
      },
      onEnd(_, isMeant) {
        if (last) props().onStrokeEnd?.(isMeant);
        last = null;
      },
    },
    life.signal,
  );
  return () => life.abort();
}

type CellProps = HTMLAttributes<HTMLDivElement> & { readonly 'data-cell': Cell };

/** A move changes few rows, and the others need not be compared cell by cell. */
function Row({ cells }: { cells: readonly CellProps[] }) {
  return useMemo(
    () => (
      <div role="row">
        {cells.map((cell) => (
          <div key={cell['data-cell']} {...cell} />
        ))}
      </div>
    ),
    [JSON.stringify(cells)],
  );
}

/**
 * A board's cells as a labelled grid of clear elements, in its slot. The canvas draws under them, so the
 * picture, the taps and a screen reader share one geometry.
 */
export function Board(props: BoardProps) {
  const { grid, rows, look, cursor, onPoint } = props;
  const size = rows.length;
  const lines = Array.from({ length: size }, (_, line) => line);
  // The press, because a browser moves a finger's click towards the middle of its target.
  const press = useRef<PointerEvent | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => listenToStrokes(() => latest.current), []);
  if (grid.size === 0 || !isInside(pointOf(grid.cursor), size))
    grid.cursor = makeCell({ x: size >> 1, y: size >> 1 });
  grid.size = size;
  useLayoutEffect(() => void (cursor && grid.follow(cursor)), [grid, cursor]);

  const onClick = (event: MouseEvent): void => {
    const cell = cellOf(event.target);
    const finger = press.current?.pointerType === 'touch' && event.detail > 0 ? press.current : null;
    const isSmall = grid.element.clientWidth / size < SMALLEST_CELL_FOR_A_FINGER;
    if (cell)
      props.onPress?.(cell, !!finger && isSmall, !!finger && isNearMiss(finger, event.target as Element));
  };
  const rulers = useMemo(() => {
    const ruler = (kind: string, nameOf: (line: number) => string | number) => (
      <div key={kind} class={`ruler ${kind}`} aria-hidden="true">
        {lines.map((line) => (
          <span key={line}>{nameOf(line)}</span>
        ))}
      </div>
    );
    return [ruler('columns', (x) => makeCell({ x, y: 0 })[0]), ruler('rows', (y) => y + 1)];
  }, [size]);
  const cellAt = (x: number, y: number): CellProps => {
    const cell = makeCell({ x, y });
    const { words, description, isPressable, isActor } = props.describe(cell, y * size + x);
    return {
      role: 'gridcell',
      class: classes(isPressable && 'pressable', isActor && 'actor') || undefined,
      tabindex: cell === grid.cursor ? 0 : -1,
      'data-cell': cell,
      'aria-label': [cell, ...words].filter(Boolean).join(', '),
      'aria-description': description,
      'aria-selected': cell === props.selected || undefined,
    };
  };

  return (
    <div class="board-slot slot">
      <div class={classes('board', props.class)} dir="ltr" style={{ '--lines': lines.length }}>
        {!document.documentElement.matches('.painted') && <Thumbnail rows={rows} look={look} />}
        {rulers}
        <div
          role="grid"
          aria-label={props.name}
          ref={(element) => {
            if (element) grid.element = element;
          }}
          onClick={onClick}
          onFocusIn={({ target }: TargetedEvent) => {
            grid.cursor = cellOf(target) ?? grid.cursor;
          }}
          onPointerDown={(event) => {
            press.current = event;
          }}
          onPointerOver={(event) => event.pointerType !== 'touch' && onPoint?.(cellOf(event.target))}
          onPointerLeave={(event) => event.pointerType !== 'touch' && onPoint?.(null)}
        >
          {lines.map((y) => (
            <Row key={y} cells={lines.map((x) => cellAt(x, y))} />
          ))}
        </div>
        {props.children}
      </div>
    </div>
  );
}
