import type { Cell } from '../../logic/grid.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { reachable } from '../../logic/pond/position.ts';
import { hop } from '../../logic/pond/rules.ts';
import type { Mistake } from '../../logic/pond/search/hints.ts';
import type { Message } from '../message.ts';
import type { Pupil } from './pupil.ts';

/** A wrong hop: one that was made, or one that could be. */
type WrongHop = Pick<Mistake, 'before' | 'refutation' | 'instead'>;

export interface GhostScene extends WrongHop {
  /** Says on the board that this is not the live pond. */
  readonly label: string;
  /** As the ghost has left it so far. */
  readonly pond: Pond;
  /** The ghost has arrived, and what is wrong is marked. */
  readonly isOver: boolean;
}

const START_MS = 900;
const HOP_MS = 560;
/** A long line is hurried, to end within about this, but no hop is cut short. */
const LONGEST_MS = 3600;
const FASTEST_HOP_MS = 260;

/** Acts out a wrong hop and what follows from it, by the same rules as the frog. */
export class Ghost {
  scene: GhostScene | null = null;

  constructor(private readonly pupil: Pick<Pupil, 'show' | 'wait'>) {}

  /** The caption takes the place of the note's text once the ghost has arrived. */
  actOut({ before, refutation, instead }: WrongHop, label: string, caption: string, words: Message): void {
    const { pupil } = this;
    const note: Message = { ...words, tone: 'hint' };
    const path = [refutation.to, ...refutation.path];
    const pace = Math.max(FASTEST_HOP_MS, Math.min(HOP_MS, LONGEST_MS / path.length));
    const goOn = (scene: GhostScene, [cell, ...rest]: readonly Cell[]): void => {
      const way = reachable(scene.pond).find(({ to }) => to === cell);
      const outcome = way && hop(scene.pond, way.direction);
      if (!outcome?.ok) {
        this.scene = { ...scene, isOver: true };
        pupil.show({ type: 'hinted' }, { ...note, text: caption, spoken: null });
        return;
      }
      const next = { ...scene, pond: outcome.state };
      this.scene = next;
      pupil.wait(pace, () => goOn(next, rest));
      pupil.show({ type: 'imagined', events: outcome.events.filter((event) => event.type === 'hopped') });
    };
    const first = { before, refutation, instead, label, pond: before, isOver: false };
    this.scene = first;
    pupil.wait(START_MS, () => goOn(first, path));
    pupil.show({ type: 'jumped' }, note);
  }
}
