import { sideInHand } from '../../logic/dandelion/match.ts';
import { BARE, cellsWith } from '../../logic/dandelion/meadow.ts';
import { type Message, sentences } from '../message.ts';
import { Tutorial } from '../tutorial.ts';
import type { MatchSession } from './match-session.ts';
import { seatOf } from './seats.ts';
import { bareCells, introduction, puzzleTask, SAYS, turnLine, tutorialPrompts } from './wording.ts';

/** Chooses what the note says during a match: the last move, whose turn it is, or the tutorial's prompt. */
export class Commentary {
  /** What was made of a puzzle's first move, which stays up until the player's next. */
  judgement: Message | null = null;
  readonly tutorial: Tutorial | null;

  constructor(
    private readonly session: MatchSession,
    onSkip: () => void,
  ) {
    const { setup, side, computer, puzzle } = session.match;
    const id = sentences(setup.mode, setup.goal, computer && side === 'wind' && side);
    const prompts = (): string[] => tutorialPrompts(session.match, session.meadow.turn);
    this.tutorial = puzzle ? null : new Tutorial(session.app, id, prompts, onSkip);
  }

  opening(happened: string): Message {
    const { match, meadow } = this.session;
    const message = this.after(happened);
    return { ...message, spoken: sentences(introduction(match, sideInHand(match, meadow)), message.spoken) };
  }

  after(happened: string): Message {
    const { meadow, phase, better } = this.session;
    if (meadow.winner) return { text: happened, spoken: happened };
    const turn = this.turnLine();
    const spoken = sentences(happened, bareCells(cellsWith(meadow, BARE).length), turn);
    if (this.judgement) return { ...this.judgement, spoken };
    if (better.length > 0) {
      const text = SAYS.betterMarked(better.length);
      return { text, tone: 'hint', spoken: sentences(text, spoken) };
    }
    const message = { text: sentences(happened, turn), spoken };
    return (phase === 'playing' && this.tutorial?.over(message)) || message;
  }

  refusal(reason: string): Message {
    const message: Message = { text: reason, tone: 'warning' };
    return (this.session.phase === 'playing' && this.tutorial?.over(message)) || message;
  }

  private turnLine(): string {
    const { data, match, meadow } = this.session;
    if (match.moves.length === match.puzzle?.opening) return puzzleTask(match);
    return turnLine(seatOf(data, meadow.turn), meadow.turn);
  }
}
