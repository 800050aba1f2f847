import { moveName } from '../../logic/dandelion/compass.ts';
import type { Step } from '../../logic/dandelion/ideas/steps.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { after } from '../../logic/dandelion/rules.ts';
import { type PlainKey, say, sentences } from '../../logic/say.ts';
import type { Clock } from '../environment.ts';
import type { Message } from '../message.ts';
import { type BoardEvent, type Display, type Tool, tool, withMarks } from './display.ts';

/** After a press has dismissed an imagined board, no move is taken until the hands have been still this long. */
export const WAKING_MS = 450;

/** A line of play to act out. */
export interface Line {
  readonly from: Meadow;
  readonly steps: readonly Step[];
  /** What its first move is. */
  readonly verdict: 'better' | 'wrong' | 'played';
  /** Said before the first move's reason. */
  readonly preface?: string;
  /** Said, and offered, after the last move. */
  readonly moral?: Pick<Message, 'text' | 'action'>;
  /** The ways out. The last is the obvious one. */
  readonly exits: readonly Tool[];
  /** Hears that the real board is back, unless another position has taken its place. */
  onClose(): void;
}

/** Acts a line out in ghost flowers and gusts, a step at a time. It changes no game. */
export class Ghost {
  private line: Line | null = null;
  private index = 0;
  private wakesAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly say: (note: Message, event?: BoardEvent) => void,
  ) {}

  get isActing(): boolean {
    return this.line !== null;
  }

  actOut(line: Line, event?: BoardEvent): void {
    this.line = line;
    this.showStep(0, event);
  }

  /** Brings the real board back. False if it was there already. */
  close(): boolean {
    const { line } = this;
    this.line = null;
    line?.onClose();
    return line !== null;
  }

  /** The position has gone. */
  forget(): void {
    this.line = null;
    this.wakesAt = 0;
  }

  /** True if a press was aimed at an imagined board. It dismisses that, and must not be played. */
  takesPress(): boolean {
    if (!this.close() && this.clock.now() >= this.wakesAt) return false;
    this.wakesAt = this.clock.now() + WAKING_MS;
    return true;
  }

  closeTool(label: PlainKey = 'kit.close', purpose: Tool['purpose'] = 'close'): Tool {
    return tool(label, purpose, () => this.close());
  }

  /** The imagined board, in place of the real one. */
  over(display: Display): Display {
    const { line, index } = this;
    if (!line) return display;
    const { from, steps, exits } = line;
    const { side, move, cells, winds } = steps[index];
    const { heading } = display;
    const isLast = index === steps.length - 1;
    const verdict = index === 0 ? line.verdict : 'played';
    const moves = steps.slice(0, index + 1).map((step) => step.move);
    return {
      ...display,
      meadow: after(from, moves),
      tense: 'imagined',
      real: display.meadow,
      tag: say('meadow.whatIfStep', { step: index + 1, count: steps.length }),
      awaits: 'nobody',
      isRiddle: false,
      heading: 'moves' in heading ? heading : { ...heading, side, turn: say('meadow.whatIf') },
      marking: { cells, winds, ...(verdict === 'better' ? { better: [move] } : { [verdict]: move }) },
      showsSure: false,
      tools: [
        ...exits.map((exit) => ({ ...exit, isPrimary: isLast && exit === exits.at(-1) })),
        tool('meadow.previous', 'previous', () => this.showStep(index - 1), { isSpent: !index }),
        tool('meadow.next', 'next', () => this.showStep(index + 1), { isSpent: isLast, isPrimary: !isLast }),
      ],
    };
  }

  private showStep(index: number, event?: BoardEvent): void {
    if (!this.line?.steps[index]) return;
    const { steps, preface, verdict, moral } = this.line;
    const step = steps[index];
    const end = index === steps.length - 1 ? moral : undefined;
    const text = sentences(index === 0 && preface, step.text, end?.text);
    const tone = index > 0 ? 'plain' : verdict === 'wrong' ? 'warning' : 'hint';
    const spoken = sentences(
      say('meadow.imagine', { side: step.side, move: moveName(step.move) }),
      withMarks(text, step),
    );
    this.index = index;
    this.say({ text, tone, action: end?.action, spoken }, event);
  }
}
