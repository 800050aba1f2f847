import { type Drag, listenToDrags } from './drags.ts';

export interface HoldHandlers {
  /** Whether a finger that comes down now may hold. */
  mayHold(): boolean;
  /** What a resting or sliding finger is over. */
  onOver(element: Element | null): void;
  /** The finger has lifted from this, and will make no click. */
  onLift(element: Element | null): void;
}

/** A finger is taken to be resting after the first of these, and to mean no tap after the second. */
const RESTING_MS = 160;
const LONGEST_TAP_MS = 450;

/** Lets a finger on the board hover, as a mouse does. Returns a function that says whether the latest press was one. */
export function listenToHolds(
  surface: HTMLElement,
  { mayHold, onOver, onLift }: HoldHandlers,
  signal: AbortSignal,
): () => boolean {
  let isHold = false;
  let timer = 0;
  const under = ({ at }: Drag): Element | null => document.elementFromPoint(at.x, at.y);
  listenToDrags(
    {
      onStart(drag) {
        const target = drag.press.target as Element;
        const isOnBoard = surface.contains(target) && target.matches('[role=gridcell]');
        isHold = drag.press.pointerType === 'touch' && isOnBoard && mayHold();
        if (isHold) timer = window.setTimeout(() => signal.aborted || onOver(under(drag)), RESTING_MS);
        return isHold;
      },
      onMove(drag) {
        drag.isTaken ||= drag.hasMoved;
        if (drag.hasMoved) onOver(under(drag));
      },
      onEnd(drag, isMeant) {
        clearTimeout(timer);
        drag.isTaken ||= drag.at.timeStamp - drag.press.timeStamp > LONGEST_TAP_MS;
        onOver(null);
        if (isMeant && drag.isTaken) onLift(under(drag));
      },
    },
    signal,
  );
  return () => isHold;
}
