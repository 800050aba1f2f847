import type { Cardinal } from '../../logic/grid.ts';
import { moveFocus as move } from '../kit/focus.ts';

export { focus, isUsingKeys } from '../kit/focus.ts';

export function moveFocus(_: HTMLElement, direction: Cardinal): void {
  move(direction);
}

export function moveFocusByArrows(_: HTMLElement): void {}
