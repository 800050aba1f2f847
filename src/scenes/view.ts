import type { Place } from '../play/app.ts';
import type { Session } from '../play/session.ts';
import type { Miniature } from '../ui/kit/thumbnail.tsx';
import type { Paper } from '../ui/print/paper.tsx';
import type { PageScene } from './page-scene.ts';
import type { Services } from './services.ts';

export type SceneClass = new (services: Services, subject: never, signal: AbortSignal) => PageScene;

/** Gives a scene's class when its code has loaded. Each one's scene starts afresh when it is chosen. */
export type SceneSource = () => Promise<SceneClass>;

/** How one game looks: the second half of its descriptor. Its pages open its help. */
export interface View<Open extends Session = Session> {
  readonly thumbnail: Miniature;
  /** The scene that most of its links open, which can load while the save is read. */
  readonly linked?: SceneSource;
  readonly places?: Readonly<Record<Place, SceneSource>>;
  /** How it is printed, and its worksheets. */
  paper?(): Promise<Paper<Open>>;
  /** The same source for as long as the same scene should stay. */
  sceneOf(session: Open): SceneSource;
}
