import type { IdeaName } from '../../logic/dandelion/ideas/readings.ts';
import type { Meadow, Move } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import type { Guide } from '../../logic/dandelion/opponent/hint.ts';
import type { Cancel, Environment } from '../environment.ts';
import type { Jobs } from '../jobs.ts';
import type { Message } from '../message.ts';
import { type Line, Rehearsal } from './rehearsal.ts';
import type { Display, Marking, TableEvent, Tool } from './table.ts';
import { LABELS, TEACHES, tryThis, withMarks } from './teaching-wording.ts';

/** After a press has dismissed an imagined board, no move is taken until the hands have been still this long. */
export const WAKING_MS = 450;

/** The table that a tutor sits at. */
export interface Pupil {
  say(note: Message, event?: TableEvent): void;
  move(move: Move): void;
}

/** Gives hints and acts lines out over one position, for a match, a review or a lesson. */
export class Tutor {
  /** What the hints so far point at. */
  private marking: Marking | null = null;
  private guide: Guide | null = null;
  private rehearsal: Rehearsal | null = null;
  private cancelJob: Cancel | null = null;
  private cancelWaking: Cancel | null = null;

  constructor(
    private readonly environment: Environment,
    private readonly pupil: Pupil,
  ) {}

  get isActing(): boolean {
    return this.rehearsal !== null;
  }

  get hasHinted(): boolean {
    return this.marking !== null || this.cancelJob !== null;
  }

  /** The table's own display, with the hint on it or the imagined board in its place. */
  over(display: Display): Display {
    return this.rehearsal?.over(display) ?? { ...display, marking: this.marking ?? display.marking };
  }

  hintTool(run: () => void, isSpent = false): Tool {
    return { label: this.guide ? LABELS.nextHint : LABELS.hint, purpose: 'hint', isSpent, run };
  }

  closeTool(label: string = LABELS.close, purpose: Tool['purpose'] = 'close'): Tool {
    return { label, purpose, run: () => this.close() };
  }

  /** The first points at the idea, and the next gives the move. A game played for a score has only the move. */
  hint(meadow: Meadow, taught?: IdeaName): void {
    if (this.cancelJob) return;
    if (this.guide) {
      this.giveMove(meadow, this.guide);
      return;
    }
    if (MODES[meadow.setup.mode].scoring) {
      this.ask('hintFor', [meadow], ({ move, cells, reason }) =>
        this.point({ cells, better: [move] }, { text: reason }),
      );
    } else {
      this.ask('guideFor', [meadow, taught], (guide) => this.nudge(guide));
    }
    this.pupil.say({ text: TEACHES.seekingHint });
  }

  actOut(line: Line, event?: TableEvent): void {
    const rehearsal = new Rehearsal(line, () => this.pupil.say(rehearsal.note));
    this.rehearsal = rehearsal;
    this.pupil.say(rehearsal.note, event);
  }

  /** Brings the real board back. False if it was there already. */
  close(): boolean {
    const { rehearsal } = this;
    this.rehearsal = null;
    rehearsal?.line.onClose();
    return rehearsal !== null;
  }

  /** True if a press was aimed at an imagined board. It dismisses that, and must not be played. */
  takesPress(): boolean {
    if (!this.close() && !this.cancelWaking) return false;
    this.cancelWaking?.();
    this.cancelWaking = this.environment.clock.after(WAKING_MS, () => {
      this.cancelWaking = null;
    });
    return true;
  }

  /** Runs a job, in place of any other that it was waiting for. */
  ask<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onAnswer: (answer: ReturnType<Jobs[Name]>) => void,
  ): void {
    this.cancelJob?.();
    this.cancelJob = this.environment.worker.run(name, args, (answer) => {
      this.cancelJob = null;
      onAnswer(answer);
    });
  }

  /** The position has gone, and with it all that was said of it. */
  forget(): void {
    this.cancelJob?.();
    this.cancelWaking?.();
    this.marking = this.guide = this.rehearsal = this.cancelJob = this.cancelWaking = null;
  }

  private nudge(guide: Guide): void {
    const { text, cells, winds } = guide.nudge;
    this.guide = guide;
    this.point({ cells, winds }, { text, spoken: withMarks(text, guide.nudge) });
  }

  private point(marking: Marking, note: Message): void {
    this.marking = marking;
    this.pupil.say({ ...note, tone: 'hint' }, { type: 'hinted' });
  }

  private giveMove(from: Meadow, { move, explanation: { steps } }: Guide): void {
    const playIt = (): void => {
      this.forget();
      this.pupil.move(move);
    };
    const preface = tryThis(move);
    const exits: Tool[] = [this.closeTool(), { label: LABELS.playIt, purpose: 'play', run: playIt }];
    const onClose = (): void => this.point({ better: [move] }, { text: preface });
    this.actOut({ from, steps, verdict: 'better', preface, exits, onClose }, { type: 'hinted' });
  }
}
