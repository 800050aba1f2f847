import type { Cardinal } from '../../logic/grid.ts';
import type { OutingEvent, OutingMove, OutingState } from '../../logic/pond/outing.ts';
import type { OutingData } from '../../logic/pond/saved.ts';
import type { CommonEvent } from '../activity.ts';
import type { Jobs } from '../jobs.ts';
import type { Message, Question } from '../message.ts';

export type OutingSessionEvent =
  /** `imagined` is a ghost's hop, which is no move. */
  | { readonly type: 'moved' | 'imagined'; readonly events: readonly OutingEvent[] }
  | { readonly type: 'refused'; readonly direction?: Cardinal }
  | { readonly type: 'hinted' | 'pencilled' }
  | { readonly type: 'asked'; readonly question: Question };

/** What an outing's session lets its hints and its pencil do, and no scene. */
export interface Controls {
  say(note: Message, event?: OutingSessionEvent | CommonEvent): void;
  refuse(reason: string): void;
  /** False if the input came at an ending, a past position or a frog on its way, and only cut that short. */
  isLive(): boolean;
  move(move: OutingMove): void;
  /** False if another tab has moved first. */
  commit(state: OutingState, changes: Partial<OutingData>): boolean;
  wait(delay: number, work: () => void): void;
  ask<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onAnswer: (answer: ReturnType<Jobs[Name]>) => void,
  ): void;
  stopWaiting(): void;
}
