import type { Cardinal, Cell } from '../../logic/grid.ts';
import type { Refusal } from '../../logic/outcome.ts';
import type { MatchEvent, MatchState } from '../../logic/pond/match.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { PondHint } from '../../logic/pond/search/hints.ts';
import type { CommonEvent } from '../activity.ts';
import type { Action, Message, Question } from '../message.ts';
import type { Phase } from '../session.ts';

export type PondSessionEvent =
  | CommonEvent
  /** `imagined` is a ghost's hop, which is no move. */
  | { readonly type: 'moved' | 'imagined'; readonly events: readonly MatchEvent[] }
  | { readonly type: 'refused'; readonly direction?: Cardinal }
  | { readonly type: 'hinted' | 'pencilled' }
  | { readonly type: 'asked'; readonly question: Question };

/** Whoever is being helped: what a session lets its commentary, hints, ghost and pencil see and do. */
export interface Pupil {
  now(): {
    readonly state: MatchState;
    readonly data: PondData;
    readonly phase: Phase;
    readonly loss: Pond | null;
    readonly isStarAtStake: boolean;
  };
  /** Without a note, the one in view stays. */
  tell(event: PondSessionEvent, note?: Message): void;
  /** What the note says of the live pond. */
  opening(): Message;
  refuse(reason: string): void;
  restart(): void;
  /** Show why, or null where it cannot be paid for. */
  whyOffer(): Action | null;
  /** False if the input came at an ending, a past position or a frog on its way, and only cut that short. */
  isLive(): boolean;
  /** False once the session has closed. */
  commit(state: MatchState, changes: Partial<PondData>): boolean;
  /** Hops to each cell in turn, until any input stops it. */
  travel(cells: readonly Cell[], onArrival: () => void): void;
  /** Whatever was being waited for is dropped, so nothing can cancel this but the player. */
  findHint(pond: Pond, onAnswer: (found: { ok: true; hint: PondHint } | Refusal) => void): void;
  wait(delay: number, work: () => void): void;
  /** Puts the live pond aside. The button leads back to it, or to a new try from just before a `mistake`. */
  lookBack(mistake?: Pond): Action;
}
