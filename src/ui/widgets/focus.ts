import type { Cardinal } from '../../logic/grid.ts';
import { moveFocus as move, watchFocus } from '../kit/focus.ts';
import { listenToDevices } from '../kit/router.ts';

export { focus, isUsingKeys } from '../kit/focus.ts';

export function watchInputKind(): void {
  watchFocus();
  listenToDevices(() => undefined);
}

export function moveFocus(_: HTMLElement, direction: Cardinal): void {
  move(direction);
}

export function moveFocusByArrows(_: HTMLElement): void {}
