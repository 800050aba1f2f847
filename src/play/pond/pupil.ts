import type { Cardinal, Cell } from '../../logic/grid.ts';
import type { MatchEvent, MatchState } from '../../logic/pond/match.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import type { PondHint } from '../../logic/pond/search/hints.ts';
import type { CommonEvent } from '../activity.ts';
import type { App } from '../app.ts';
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
  readonly app: App;
  readonly state: MatchState;
  readonly data: PondData;
  readonly phase: Phase;
  readonly loss: Pond | null;
  readonly isStarAtStake: boolean;
  readonly commentary: { opening(): Message };
  readonly hints: { readonly whyOffer: Action | null };
  /** Without a note, the one in view stays. */
  show(event: PondSessionEvent, note?: Message): void;
  wait(delay: number, work: () => void): void;
  refuse(reason: string): void;
  restart(): void;
  isLive(): boolean;
  commit(changes: Partial<PondData>, state?: MatchState): boolean;
  travel(cells: readonly Cell[], pace: number, onArrival: () => void): void;
  findHint(pond: Pond, onFound: (hint: PondHint) => void): void;
  lookBack(mistake?: Pond): Action;
}
