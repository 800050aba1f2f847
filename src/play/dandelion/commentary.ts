import { type Match, sideInHand } from '../../logic/dandelion/match.ts';
import { BARE, countOf, type Move } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { aimOf, titleOf } from '../../logic/dandelion/narration.ts';
import { say, sentences } from '../../logic/say.ts';
import type { Message } from '../message.ts';
import type { Phase } from '../session.ts';
import { Tutorial } from '../tutorial.ts';
import type { Played } from './results.ts';
import type { Way } from './ways.ts';

interface Subject extends Played {
  readonly way: Way;
  readonly phase: Phase;
  readonly better: readonly Move[];
  readonly isToSend: boolean;
}

/** Saves hold it. */
function tutorialId({ setup, side, computer }: Match): string {
  return sentences(setup.mode, setup.goal, computer && side === 'wind' && side);
}

/** Chooses what the note says during a match: the last move, whose turn it is, or the tutorial's prompt. */
export class Commentary {
  /** What was made of a puzzle's first move, which stays up until the player's next. */
  judgement: Message | null = null;
  readonly tutorial: Tutorial;

  constructor(
    private readonly subject: Subject,
    onSkip: () => void,
  ) {
    this.tutorial = new Tutorial(subject.app, tutorialId(subject.match), () => this.prompts(), onSkip);
  }

  opening(happened: string): Message {
    const { match, meadow } = this.subject;
    const message = this.after(happened);
    const aim = aimOf(match.setup, sideInHand(match, meadow));
    return { ...message, spoken: sentences(`${titleOf(match)}.`, aim, message.spoken) };
  }

  after(happened: string): Message {
    const { meadow, better, isToSend } = this.subject;
    if (meadow.winner) return { text: happened, spoken: happened };
    const turn = this.turnLine();
    const spoken = sentences(happened, say('meadow.bareCells', { count: countOf(meadow, BARE) }), turn);
    if (this.judgement) return { ...this.judgement, spoken };
    if (isToSend) return { text: sentences(happened, turn), tone: 'hint', spoken };
    if (better.length === 0) return this.taught({ text: sentences(happened, turn), spoken });
    const text = say('review.betterMarked', { count: better.length });
    return { text, tone: 'hint', spoken: sentences(text, spoken) };
  }

  taught(message: Message): Message {
    return this.subject.phase === 'playing' ? this.tutorial.over(message) : message;
  }

  private turnLine(): string {
    const { data, match, meadow, way, isToSend } = this.subject;
    if (isToSend) return say('versus.sendNow');
    if (match.moves.length === match.puzzle?.opening)
      return sentences(say('school.task'), say(MODES[match.setup.mode].summary));
    const seat = way.seat(data, meadow.turn);
    return say(meadow.turn === 'wind' ? 'meadow.toBlow' : 'meadow.toPlant', seat);
  }

  /** Whatever speaks of moving speaks to the side that is to move. */
  private prompts(): string[] {
    const { app, match, meadow, way } = this.subject;
    if (!way.tips) return [];
    const [isWind, device] = [meadow.turn === 'wind', app.environment.device()];
    const howToMove = say(isWind ? 'meadow.tipBlow' : 'meadow.tipPlant', { device });
    const looking = say(isWind ? 'meadow.tipLookWind' : 'meadow.tipLookCell', { device });
    const rules = MODES[match.setup.mode].summary;
    const tips = way.tips.map((tip) => (tip === 'looking' ? looking : say(tip === 'rules' ? rules : tip)));
    return [howToMove, ...(match.computer ? [] : [howToMove]), ...tips];
  }
}
