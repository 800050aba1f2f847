import type { Chores } from '../platform/chores.ts';
import type { Idle } from '../platform/idle.ts';
import type { Screen } from '../platform/screen.ts';
import type { Sound } from '../platform/sound.ts';
import type { Arcade } from '../play/arcade.ts';
import type { Miniature } from '../ui/kit/thumbnail.tsx';

/** What every scene is handed. */
export interface Services {
  readonly app: Arcade;
  /** Where a scene mounts its HTML. */
  readonly root: HTMLElement;
  readonly screen: Screen;
  readonly idle: Idle;
  readonly sound: Sound;
  /** What the screen has still to do to catch up with the app. Any input finishes it first. */
  readonly steps: Chores;
  thumbnailOf(kind: string): Miniature;
  openWorksheets(): void;
  isMotionReduced(): boolean;
}
