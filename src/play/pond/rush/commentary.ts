import type { MatchEvent } from '../../../logic/pond/match.ts';
import type { PieceKind } from '../../../logic/pond/pieces.ts';
import {
  JOINS_AT,
  PENALTY_MS,
  PRACTICE_PONDS,
  rushTally,
  STREAK_STEP,
} from '../../../logic/pond/rush/rules.ts';
import { say, sentences } from '../../../logic/say.ts';
import type { Message } from '../../message.ts';
import { Commentary, describeHop, describePond, PIECE_RULES } from '../commentary.ts';

/** What the note says in a Rush. It has no button, since nobody has time for one. */
export class RushCommentary extends Commentary {
  /** The piece that joins with this pond. Every Rush points it out again. */
  override get unmet(): PieceKind[] {
    return this.joinedWithin(0);
  }

  override opening(): Message {
    const message = this.standing();
    const { pond, history } = this.pupil.state;
    // It follows the last pond's ending too closely to leave that out.
    const before =
      history.length > 0 && !history.at(-1)?.isMissed && say('rush.cleared', { number: history.length });
    const isNews = message.tone === 'lesson' || history.length === 0;
    return { ...message, spoken: sentences(before, isNews && message.text, describePond(pond)) };
  }

  override after(events: readonly MatchEvent[]): Message {
    const { pond, history } = this.pupil.state;
    const [first, last] = [events[0], events[events.length - 1]];
    const seconds = PENALTY_MS / 1000;
    if (last.type === 'lost') return { text: say('rush.stuck', { seconds }), tone: 'warning' };
    if (first.type === 'restarted') {
      const text = say('rush.skipped', { seconds });
      return { text, tone: 'warning', spoken: sentences(text, describePond(pond)) };
    }
    if (last.type === 'hopped')
      return { ...this.standing(), spoken: sentences(describeHop(last), describePond(pond)) };
    return { ...this.standing(), spoken: say('rush.cleared', { number: history.length }) };
  }

  override withOffer(message: Message): Message {
    return message;
  }

  private joinedWithin(ponds: number): PieceKind[] {
    const { level } = this.pupil.state.pond;
    return JOINS_AT.filter(({ pond }) => level >= pond && level <= pond + ponds).map(({ kind }) => kind);
  }

  private standing(): Message {
    const { match, history } = this.pupil.state;
    const { streak, changeMs, hasBonusLeft } = rushTally(history);
    const [kind] = this.joinedWithin(PRACTICE_PONDS);
    if (kind) return { text: say(PIECE_RULES[kind]), tone: 'lesson' };
    if (match.moves === '') return { text: say('rush.ready') };
    if (changeMs > 0) return { text: say('rush.bonus', { streak, seconds: changeMs / 1000 }), tone: 'hint' };
    if (streak === 0 || !hasBonusLeft) return { text: say('pond.task') };
    return { text: say('rush.toBonus', { ponds: STREAK_STEP - (streak % STREAK_STEP) }) };
  }
}
