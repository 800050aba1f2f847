import { DANDELION_SCREENS } from './screens/dandelion.ts';
import { EDITOR_SCREENS } from './screens/editor.ts';
import { GARDEN_SCREENS } from './screens/garden.ts';
import { MENU_SCREENS } from './screens/menu.ts';
import { POND_SCREENS } from './screens/pond.ts';
import { RUSH_SCREENS } from './screens/rush.ts';

export { openScreen } from './screen.ts';

/** The window sizes that every screen is checked at. */
export const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [640, 360],
  [960, 540],
  [1024, 768],
  [1280, 720],
  [2560, 1440],
] as const;

export const ARROWS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' } as const;

export const SCREENS = {
  ...MENU_SCREENS,
  ...DANDELION_SCREENS,
  ...POND_SCREENS,
  ...EDITOR_SCREENS,
  ...GARDEN_SCREENS,
  ...RUSH_SCREENS,
};
