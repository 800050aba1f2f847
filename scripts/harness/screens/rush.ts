import type { Screen } from '../screen.ts';

export const RUSH_SCREENS = {} satisfies Record<string, Screen>;
