import { windName } from '../../logic/dandelion/compass.ts';
import type { IdeaName } from '../../logic/dandelion/ideas/readings.ts';
import type { Pointer } from '../../logic/dandelion/ideas/steps.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import type { Guide } from '../../logic/dandelion/opponent/hint.ts';
import { isDirection } from '../../logic/grid.ts';
import { say } from '../../logic/say.ts';
import type { Activity } from '../activity.ts';
import type { Message } from '../message.ts';
import { type BoardEvent, type Marking, type Tool, tool, withMarks } from './display.ts';
import type { Ghost } from './ghost.ts';

/** Whoever is being helped. Its questions are cancelled when its position changes. */
interface Pupil {
  ask: Activity['ask'];
  say(note: Message, event?: BoardEvent): void;
  move(move: Move): void;
}

/** The hints for one position: its idea, then one cell and one wind, and then the move, acted out. */
export class Hints {
  /** What the hints so far point at. */
  marking: Marking | null = null;
  isAsked = false;
  private guide: Guide | null = null;

  constructor(
    private readonly ghost: Ghost,
    private readonly pupil: Pupil,
  ) {}

  tool(run: () => void, isSpent = false): Tool {
    return tool(this.guide ? 'meadow.nextHint' : 'common.hint', 'hint', run, { isSpent });
  }

  /** Gives the next step. */
  lead(meadow: Meadow, taught?: IdeaName): void {
    const { guide, pupil } = this;
    if (guide?.clue) this.pointAt({ ...guide, clue: null }, guide.clue, true);
    else if (guide) this.actOut(meadow, guide);
    else if (this.startSeeking())
      pupil.ask('guideFor', [meadow, taught], (found) => this.pointAt(found, found.nudge));
  }

  /** Goes straight to the move, where no idea is taught. */
  tell(meadow: Meadow): void {
    if (!this.startSeeking()) return;
    this.pupil.ask('hintFor', [meadow], ({ move, cells, reason }) =>
      this.mark({ cells, better: [move] }, { text: reason }),
    );
  }

  /** The position has gone, and with it all that was said of it. */
  forget(): void {
    this.marking = this.guide = null;
    this.isAsked = false;
    this.ghost.forget();
  }

  private startSeeking(): boolean {
    if (this.isAsked && !this.marking) return false;
    this.isAsked = true;
    this.pupil.say({ text: say('meadow.seekingHint'), isBusy: true });
    return true;
  }

  private pointAt(rest: Guide, pointer: Pointer, hasTrail?: true): void {
    const { text, cells, winds } = pointer;
    this.guide = rest;
    this.mark({ cells, winds, hasTrail }, { text, spoken: withMarks(text, pointer) });
  }

  private mark(marking: Marking, note: Message): void {
    this.marking = marking;
    this.pupil.say({ ...note, tone: 'hint' }, { type: 'hinted' });
  }

  private actOut(from: Meadow, { move, explanation: { steps } }: Guide): void {
    const { ghost } = this;
    const playIt = (): void => {
      ghost.forget();
      this.pupil.move(move);
    };
    const preface = isDirection(move)
      ? say('meadow.tryWind', { wind: windName(move) })
      : say('meadow.tryStar');
    const exits = [ghost.closeTool(), tool('meadow.playIt', 'play', playIt)];
    const onClose = (): void => this.mark({ better: [move] }, { text: preface });
    ghost.actOut({ from, steps, verdict: 'better', preface, exits, onClose }, { type: 'hinted' });
  }
}
