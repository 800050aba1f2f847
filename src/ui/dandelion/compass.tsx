import { moveName, windName } from '../../logic/dandelion/compass.ts';
import { type Meadow, windsLeft } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import {
  type Cardinal,
  DIRECTIONS,
  type Direction,
  isCardinal,
  nearestDirection,
  STEPS,
} from '../../logic/grid.ts';
import { say } from '../../logic/say.ts';
import type { Marking } from '../../play/dandelion/display.ts';
import type { Alone } from '../../play/dandelion/reach.ts';
import { classes } from '../kit/controls.tsx';
import { isUsingKeys } from '../kit/focus.ts';
import { Picture } from '../kit/pictures.tsx';

interface CompassProps {
  readonly meadow: Meadow;
  readonly isActive: boolean;
  /** Where the focus starts. The hub chooses no wind. */
  readonly home: 'hub' | 'point' | null;
  readonly marking: Marking;
  /** Each point shows how many cells depend on it alone. */
  readonly alone: Alone;
  onPress(direction: Direction): void;
  /** A point is under the pointer or has keyboard focus, or none is. */
  onPoint(direction: Direction | null): void;
}

/** The compass rose: a button for each wind, which wilts once it is spent. */
export function Compass({ meadow, isActive, home, marking, alone, onPress, onPoint }: CompassProps) {
  const { winds = [], better = [], wrong, played } = marking;
  const left = windsLeft(meadow);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form.
    <div
      class={classes('compass', isActive && 'active')}
      role="group"
      dir="ltr"
      tabindex={-1}
      aria-label={say('meadow.compass')}
      data-home={home === 'hub' || undefined}
    >
      <Picture art="compass" class="rose" />
      {MODES[meadow.setup.mode].directions.map((point) => {
        const isSpent = !left.includes(point);
        return (
          <button
            key={point}
            type="button"
            class={classes(
              'point layers',
              !isCardinal(point) && 'diagonal',
              isSpent && 'spent',
              winds.includes(point) && 'marked',
            )}
            style={{
              '--x': STEPS[point].x,
              '--y': STEPS[point].y,
              '--turn': `${45 * DIRECTIONS.indexOf(point)}deg`,
            }}
            aria-label={say(isSpent ? 'meadow.blown' : 'meadow.blow', {
              point: moveName(point),
              wind: windName(point),
            })}
            aria-disabled={!isActive || isSpent}
            data-direction={point}
            data-home={(home === 'point' && point === left[0]) || undefined}
            data-mark={
              better.includes(point)
                ? 'better'
                : point === wrong
                  ? 'wrong'
                  : point === played
                    ? 'played'
                    : undefined
            }
            onClick={() => onPress(point)}
            onPointerEnter={() => onPoint(point)}
            onPointerLeave={() => onPoint(null)}
            onFocus={() => isUsingKeys() && onPoint(point)}
            onBlur={() => onPoint(null)}
          >
            <Picture art="compassPoint" class="fresh" />
            <Picture art="compassWilted" class="wilted" />
            <span translate={false}>{moveName(point)}</span>
            <i aria-hidden="true">{alone.find(({ wind }) => wind === point)?.cells.length || null}</i>
          </button>
        );
      })}
    </div>
  );
}

/**
 * The first arrow points the needle its own way. After that, left and right turn it like a dial,
 * unless every wind has an arrow of its own.
 */
export function turned(from: Direction | undefined, arrow: Cardinal, left: readonly Direction[]): Direction {
  if (left.includes(arrow) && left.every(isCardinal)) return arrow;
  if (!from || arrow === 'N' || arrow === 'S') return nearestDirection(STEPS[arrow], left);
  return left[(left.indexOf(from) + (arrow === 'E' ? 1 : left.length - 1)) % left.length];
}
