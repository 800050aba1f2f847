import { say } from '../say.ts';
import { ALL_MODE_NAMES, MODES } from './modes.ts';

export const MODE_RULES = Object.fromEntries(ALL_MODE_NAMES.map((mode) => [mode, say(MODES[mode].summary)]));
