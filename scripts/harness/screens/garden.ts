import type { Screen } from '../screen.ts';

export const GARDEN_SCREENS = {} satisfies Record<string, Screen>;
