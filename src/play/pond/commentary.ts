import { describePond, narrate } from '../../logic/pond/narration.ts';
import type { OutingEvent } from '../../logic/pond/outing.ts';
import { retryCostsWin } from '../../logic/pond/results.ts';
import { isSingle } from '../../logic/pond/sources.ts';
import { PLAY } from '../../logic/pond/wording/play.ts';
import { type Message, sentences } from '../message.ts';
import { Tutorial } from '../tutorial.ts';
import { routeWarning } from './editor/route-check.ts';
import { newRulesOf } from './journey/new-rules.ts';
import { JOURNEY_SAYS, namesOf } from './journey/wording.ts';
import type { OutingSession } from './outing-session.ts';
import { PENCIL } from './pencil/wording.ts';
import { levelLine, levelTask, SAYS, tutorialPrompts } from './wording.ts';

/** Chooses what the note says in a pond: the last hop, a standing offer, or the tutorial's prompt. */
export class Commentary {
  readonly tutorial: Tutorial;
  /** What stays in view, hop after hop, in a pond that stands alone. */
  private readonly task: Message | null;

  constructor(
    private readonly session: OutingSession,
    onSkip: () => void,
  ) {
    const { outing } = session.data;
    const rules = newRulesOf(outing);
    const task: Message = rules ? { text: rules, tone: 'lesson' } : { text: JOURNEY_SAYS.task };
    this.task = isSingle(outing.kind) ? (routeWarning(outing) ?? task) : null;
    this.tutorial = new Tutorial(session.app, 'pond', () => tutorialPrompts(this.task !== null), onSkip);
  }

  /** On coming to the live pond. `isSilent` when the hop that led here has announced it already. */
  opening(isSilent = false): Message {
    const { task } = this;
    const { pond, outing } = this.session.state;
    const title = task ? `${namesOf(outing)?.name}. ${task.text}` : levelLine(pond.level);
    const spoken = isSilent ? null : sentences(title, describePond(pond));
    if (this.session.pencil.isHeld)
      return this.withOffer({ text: PENCIL.prompt, spoken: sentences(spoken, PENCIL.taken) });
    if (this.session.loss) return this.withOffer({ text: SAYS.afterLoss, tone: 'warning', spoken });
    return this.withOffer({ text: levelTask(pond.level), ...task, spoken });
  }

  after(events: readonly OutingEvent[]): Message {
    const { state } = this.session;
    const { pond, outing } = state;
    const happened = narrate(events, outing.kind);
    const has = (type: OutingEvent['type']): boolean => events.some((event) => event.type === type);
    const next =
      pond.status !== 'ended' && sentences(has('cleared') && levelLine(pond.level), describePond(pond));
    if (has('cleared')) return { text: happened, tone: 'hint', spoken: sentences(happened, next) };
    if (!has('lost') && (this.task || !has('restarted')))
      return this.withOffer({ text: happened, ...this.task, spoken: sentences(happened, next) });
    const text = sentences(happened, retryCostsWin(state) && SAYS.lastRetry);
    // Unsaid, the count of the fresh pond would seem to contradict that of the lost one.
    const spoken = sentences(text, has('lost') && next && PLAY.restarted, next);
    const message: Message = { text, tone: 'warning', spoken };
    return has('lost') ? this.withOffer(message) : message;
  }

  /** Whatever else is said, Show why stays until the next hop, and a doomed pond keeps its warning. */
  withOffer(message: Message): Message {
    const { session } = this;
    if (session.loss)
      return { ...message, action: { label: 'Show why', run: () => session.hints.showWhy() } };
    if (!session.data.isDoomed) return session.pencil.isHeld ? message : this.tutorial.over(message);
    const { spoken = message.text } = message;
    return {
      text: sentences(message.tone === 'warning' && message.text, SAYS.doomed),
      tone: 'warning',
      action: { label: 'Try again', run: () => session.restart() },
      spoken: spoken && sentences(spoken, SAYS.doomed),
    };
  }
}
