import type { Cell } from '../../logic/grid.ts';
import type { MatchEvent } from '../../logic/pond/match.ts';
import type { PieceChange, PieceKind } from '../../logic/pond/pieces.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { kindsIn, landingsLeft, reachable } from '../../logic/pond/position.ts';
import type { Hopped } from '../../logic/pond/rules.ts';
import { isOnLastRetry } from '../../logic/pond/run.ts';
import { TUTORIAL_DONE } from '../../logic/progress/progress.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { Message } from '../message.ts';
import { Tutorial } from '../tutorial.ts';
import { routeWarning } from './prepare.ts';
import type { Pupil } from './pupil.ts';
import { Standing } from './standing.ts';
import { wayOf } from './ways.ts';

export const PIECE_RULES: Readonly<Record<PieceKind, PlainKey>> = {
  current: 'piece.currentRule',
  reeds: 'piece.reedsRule',
  lotus: 'piece.lotusRule',
  bud: 'piece.budRule',
  turtle: 'piece.turtleRule',
};

const lessonId = (kind: PieceKind): string => `pond ${kind}`;

/** The pieces that a pond began with. */
export function kindsAtStart(pond: Pond): PieceKind[] {
  return kindsIn({ pieces: pond.firstPieces ?? pond.pieces });
}

/** Chooses what the note says: the last hop, a standing offer, a new piece's rule or the tutorial's prompt. */
export class Commentary {
  readonly tutorial: Tutorial;

  constructor(protected readonly pupil: Pupil) {
    const { app } = pupil;
    const prompts = (): string[] => [
      say('pond.teach.hop', { device: app.environment.device() }),
      say('pond.teach.sink'),
      say('pond.teach.jump'),
      say(wayOf(pupil.state.match).goal ? 'pond.teach.retry' : 'pond.teach.restart'),
    ];
    this.tutorial = new Tutorial(app, 'pond', prompts, () => this.reopen());
  }

  /** The pieces here that the player has neither been told of nor cleared a pond with. They are taught in turn. */
  get unmet(): PieceKind[] {
    const { records } = this.pupil.app.progress;
    const kinds = kindsAtStart(this.pupil.state.pond).filter((kind) => !records.tutorials[lessonId(kind)]);
    return kinds.filter((kind) => !new Standing(records).hasMet(kind));
  }

  learn(kinds: readonly PieceKind[]): void {
    if (kinds.length > 0)
      this.pupil.app.earn({
        tutorials: Object.fromEntries(kinds.map((kind) => [lessonId(kind), TUTORIAL_DONE])),
      });
  }

  /** On coming to the live pond. `isSilent` when the hop that led here has announced it already. */
  opening(isSilent = false): Message {
    const { state, data, loss } = this.pupil;
    const { pond, match } = state;
    if (data.isPencilHeld) return { text: say('pond.pencil.prompt'), spoken: say('pond.pencil.taken') };
    const way = wayOf(match);
    const name = way.heading?.(match).name ?? say('pond.levelNumber', { level: pond.level });
    const task = this.task();
    const spoken = isSilent ? null : sentences(say('pond.opening', { name }), task.text, describePond(pond));
    const hasWake = way.hasWake && pond.trail.length === 1 && (state.lastAttempt?.length ?? 0) > 2;
    if (!loss && !hasWake) return this.withOffer({ ...task, spoken });
    const text = say(hasWake ? 'pond.wake.offer' : 'pond.restarted');
    return this.withOffer({ text, spoken: isSilent ? text : sentences(spoken, text) }, false);
  }

  after(events: readonly MatchEvent[]): Message {
    const { pond, match } = this.pupil.state;
    const { countsRetries, heading, goal } = wayOf(match);
    // A hop that ends an attempt is told by its ending.
    const event = events.findLast((each) => each.type !== 'ended');
    const next = pond.status !== 'ended' && describePond(pond);
    if (events[0].type === 'hopped') this.tutorial.advance();
    if (event?.type === 'hopped')
      return this.withOffer({ ...this.task(), spoken: sentences(describeHop(event), next) });
    if (event?.type === 'cleared') {
      this.learn(kindsAtStart(event.pond));
      const text = heading ? say('pond.cleared') : say('pond.levelCleared', { level: event.pond.level });
      return { text, tone: 'hint', spoken: sentences(text, next) };
    }
    const isStuck = event?.type === 'lost';
    const cost = sentences(
      countsRetries && say('pond.retryCounts'),
      goal && isOnLastRetry(pond) && say('pond.run.lastRetry'),
    );
    const text = sentences(
      isStuck ? say('pond.stuck', { pads: event.stranded.length }) : say('pond.restarted'),
      cost,
    );
    // Unsaid, the count of the fresh pond would seem to contradict that of the lost one.
    const spoken = sentences(text, isStuck && say('pond.restarted'), next);
    return isStuck || cost
      ? this.withOffer({ text, tone: 'warning', spoken }, false)
      : { ...this.opening(), spoken };
  }

  /** Whatever else is said, Show why stays until the next hop, and a doomed pond keeps its warning. */
  withOffer(message: Message, mayTeach = true): Message {
    const { state, data, loss } = this.pupil;
    const { spoken = message.text } = message;
    const over = (text: string, rest: Partial<Message>): Message => ({
      text: sentences(message.tone === 'warning' && message.text, text),
      spoken: spoken && sentences(spoken, text),
      ...rest,
    });
    if (data.isPencilHeld) return message;
    const action = loss && this.pupil.hints.whyOffer;
    if (action) return { ...message, action };
    if (data.isDoomed && state.pond.trail.length > 1)
      return over(say('pond.doomed'), {
        tone: 'warning',
        action: { label: say('common.tryAgain'), run: () => this.pupil.restart() },
      });
    if (!mayTeach) return message;
    const [kind] = this.unmet;
    if (!kind) return this.tutorial.over(message);
    const run = (): void => {
      this.learn([kind]);
      this.reopen();
    };
    return over(say(PIECE_RULES[kind]), { tone: 'lesson', action: { label: say('pond.teach.gotIt'), run } });
  }

  private reopen(): void {
    this.pupil.show({ type: 'changed' }, this.opening());
  }

  private task(): Message {
    const warning = routeWarning(this.pupil.state.match);
    return warning ? { text: warning, tone: 'warning' } : { text: say('pond.task') };
  }
}

/** All that someone who cannot see the pond needs for the next hop. */
export function describePond(pond: Pond): string {
  const hops = reachable(pond).map(({ direction, to }) => say('pond.offer', { way: direction, cell: to }));
  const left = landingsLeft(pond);
  return sentences(
    say(pond.pieces ? 'pond.landingsToGo' : 'pond.padsToGo', { left }),
    say('pond.frogOn', { cell: pond.frog }),
    ...hops,
  );
}

export function describeHop(hop: Hopped): string {
  const changes = (hop.changes ?? []).flatMap(describeChange);
  return sentences(say('pond.hopped', { way: hop.direction, cell: hop.to }), ...changes);
}

const CHANGES = {
  petalsFell: 'pond.petalsFell',
  turtleLeft: 'pond.turtleLeft',
  budOpened: 'pond.budOpened',
} as const;

function describeChange(change: PieceChange): string[] {
  if (change.type !== 'turtlesTurned') return [say(CHANGES[change.type], { cell: change.cell })];
  const turtles = (key: 'pond.turtlesUp' | 'pond.turtlesDown', cells: readonly Cell[]): string[] =>
    cells.length > 0 ? [say(key, { count: cells.length, cells: listOf(cells) })] : [];
  return [...turtles('pond.turtlesUp', change.up), ...turtles('pond.turtlesDown', change.down)];
}
