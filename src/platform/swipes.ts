import { type Direction, nearestDirection } from '../logic/grid.ts';
import { type Drag, listenToDrags, SHORTEST_SWIPE } from './drags.ts';
import { isPanning } from './screen.ts';

export interface SwipeHandlers<Way extends Direction> {
  /** A swipe counts as the nearest of these. */
  readonly directions: readonly Way[];
  /** Where a swipe in progress points, or null once it has ended. */
  onAim?(direction: Way | null): void;
  onSwipe(direction: Way): void;
}

/** Taps are left to the browser's own `click`. A swipe that comes back, or leaves the window, does nothing. */
export function listenToSwipes<Way extends Direction>(
  surface: HTMLElement,
  { directions, onAim, onSwipe }: SwipeHandlers<Way>,
  signal: AbortSignal,
): void {
  const aimOf = ({ press, at: { x, y } }: Drag): Way | null => {
    const isInside = x > 0 && y > 0 && x < innerWidth - 1 && y < innerHeight - 1;
    const travel = { x: x - press.x, y: y - press.y };
    return isInside && Math.hypot(travel.x, travel.y) >= SHORTEST_SWIPE
      ? nearestDirection(travel, directions)
      : null;
  };
  listenToDrags(
    {
      onStart: ({ press }) =>
        surface.contains(press.target as Element) &&
        !(press.target as Element).closest('button, input') &&
        (press.pointerType === 'mouse' || !isPanning()),
      onMove(drag) {
        drag.isTaken ||= drag.hasMoved;
        if (drag.hasMoved) onAim?.(aimOf(drag));
      },
      onEnd(drag, isMeant) {
        const aim = isMeant && aimOf(drag);
        if (drag.hasMoved) onAim?.(null);
        if (aim) onSwipe(aim);
      },
    },
    signal,
  );
}
