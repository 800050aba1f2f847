import {
  type Hint,
  isComputersTurn,
  type Match,
  type Meadow,
  type MeadowEvent,
  type Move,
  meadowOf,
  play,
  restarted,
  undone,
} from '../../logic/dandelion/index.ts';
import { withMatch } from '../../logic/progress/index.ts';
import { capitalised } from '../../logic/words.ts';
import type { Arcade } from '../arcade.ts';
import { saveMove } from '../launch.ts';

export interface MatchListener {
  onMoved(events: readonly MeadowEvent[], by: 'player' | 'computer'): void;
  /** The position jumped, as it does on undo. */
  onRewound(what: string): void;
  onRefused(reason: string, move?: Move): void;
  onHint(hint: Hint): void;
  /** A puzzle's first move has been checked. */
  onJudged(isRight: boolean): void;
}

type Later = (delay: number, work: () => void) => () => void;

/** A match being played: it applies moves, saves them, and fetches the computer's replies and hints. */
export class MatchSession {
  meadow: Meadow;
  private cancelWait?: () => void;

  constructor(
    private readonly arcade: Arcade,
    public match: Match,
    private readonly listener: MatchListener,
    private readonly later: Later,
  ) {
    this.meadow = meadowOf(match);
  }

  get isPlayersTurn(): boolean {
    return !this.meadow.winner && !isComputersTurn(this.match, this.meadow);
  }

  move(move: Move): void {
    if (this.mayAct()) this.apply(move, 'player');
  }

  undo(): void {
    this.rewind(undone(this.match), 'Move taken back.');
  }

  restart(): void {
    this.rewind(undone(this.match) && restarted(this.match), 'Started again.');
  }

  hint(): void {
    if (!this.mayAct()) return;
    this.arcade.thinker.ask('hintFor', [this.meadow], (hint) =>
      this.wait(0, () => this.listener.onHint(hint)),
    );
  }

  /** Goes on after a pause that lets the last move be seen: to the computer's reply, or to the results. */
  proceed(pause: number): void {
    const { match, meadow, arcade } = this;
    const { computer, puzzle, seed } = match;
    if (meadow.winner) this.wait(pause, () => arcade.show(match));
    if (!computer || !isComputersTurn(match, meadow)) return;

    const due = performance.now() + pause;
    const reply = (): void =>
      arcade.thinker.ask('chooseMove', [meadow, computer, seed], (move) =>
        this.wait(due - performance.now(), () => this.apply(move, 'computer')),
      );
    if (match.moves.length - 1 !== puzzle?.opening) {
      reply();
      return;
    }
    arcade.thinker.ask('winningMoves', [meadow], (escapes) => {
      this.listener.onJudged(escapes.length === 0);
      reply();
    });
  }

  private mayAct(): boolean {
    if (this.meadow.winner) this.arcade.show(this.match);
    else if (!this.isPlayersTurn)
      this.listener.onRefused(`Wait a moment: it is ${capitalised(this.meadow.turn)}’s turn.`);
    return this.isPlayersTurn;
  }

  private apply(move: Move, by: 'player' | 'computer'): void {
    const outcome = play(this.meadow, move);
    if (!outcome.ok) this.listener.onRefused(outcome.reason, move);
    else if (this.commit({ ...this.match, moves: outcome.state.moves }))
      this.listener.onMoved(outcome.events, by);
  }

  private rewind(match: Match | null, what: string): void {
    if (!match) this.listener.onRefused('There is no move to take back.');
    else if (this.commit(match)) this.listener.onRewound(what);
  }

  /** Whatever was being thought or waited for belongs to the old position, and is dropped. */
  private commit(match: Match): boolean {
    this.arcade.thinker.cancel();
    this.cancelWait?.();
    if (!saveMove(this.arcade, this.match, (progress) => withMatch(progress, match))) return false;
    this.match = match;
    this.meadow = meadowOf(match);
    return true;
  }

  private wait(delay: number, work: () => void): void {
    this.cancelWait?.();
    this.cancelWait = this.later(delay, work);
  }
}
