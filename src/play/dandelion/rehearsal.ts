import type { Step } from '../../logic/dandelion/ideas/steps.ts';
import type { Meadow } from '../../logic/dandelion/meadow.ts';
import { after } from '../../logic/dandelion/rules.ts';
import { type Message, sentences } from '../message.ts';
import type { Display, Marking, Tool } from './table.ts';
import { imaginedTurn, LABELS, spokenStep, whatIf } from './teaching-wording.ts';

/** A line of play for ghosts to act out. */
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

/** A line being acted out, a step at a time. It changes no game. */
export class Rehearsal {
  private index = 0;

  constructor(
    readonly line: Line,
    private readonly onStep: () => void,
  ) {}

  get note(): Message {
    const { steps, preface, verdict, moral } = this.line;
    const step = steps[this.index];
    const end = this.index === steps.length - 1 ? moral : undefined;
    const text = sentences(this.index === 0 && preface, step.text, end?.text);
    const tone = this.index > 0 ? 'plain' : verdict === 'wrong' ? 'warning' : 'hint';
    return { text, tone, action: end?.action, spoken: spokenStep(step, text) };
  }

  /** The imagined board, in place of the real one. */
  over(display: Display): Display {
    const { from, steps, exits } = this.line;
    const { index } = this;
    const { side } = steps[index];
    const { heading } = display;
    const isLast = index === steps.length - 1;
    const moves = steps.slice(0, index + 1).map(({ move }) => move);
    return {
      meadow: after(from, moves),
      tense: 'imagined',
      real: display.meadow,
      tag: whatIf(index + 1, steps.length),
      awaits: 'nobody',
      heading:
        'moves' in heading ? heading : { ...heading, side, turn: imaginedTurn(side), score: undefined },
      marking: this.marking(),
      tools: [
        ...exits.map((exit) => ({ ...exit, isFirst: isLast && exit === exits.at(-1) })),
        { label: LABELS.previous, purpose: 'previous', isSpent: index === 0, run: () => this.stepBy(-1) },
        { label: LABELS.next, purpose: 'next', isSpent: isLast, isFirst: !isLast, run: () => this.stepBy(1) },
      ],
    };
  }

  private marking(): Marking {
    const { move, cells, winds } = this.line.steps[this.index];
    const verdict = this.index === 0 ? this.line.verdict : 'played';
    return { cells, winds, ...(verdict === 'better' ? { better: [move] } : { [verdict]: move }) };
  }

  private stepBy(steps: number): void {
    if (!this.line.steps[this.index + steps]) return;
    this.index += steps;
    this.onStep();
  }
}
