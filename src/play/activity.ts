import type { Jobs } from '../logic/games.ts';
import type { App } from './app.ts';
import type { Cancel } from './environment.ts';
import { Listeners } from './listeners.ts';
import type { Message } from './message.ts';

/** Every activity tells these. `jumped` is a change of position that is no move, such as an undo. */
export type CommonEvent = { readonly type: 'changed' | 'jumped' };

/** Whatever is at a board: a game, a review or a lesson. It has a note, listeners, and things it is waiting for. */
export abstract class Activity<Event = unknown> {
  note: Message = { text: '' };
  protected isClosed = false;
  private readonly listeners = new Listeners<Event | CommonEvent>();
  private readonly waits = new Set<Cancel>();

  constructor(readonly app: App) {}

  /** Escape: one step out. */
  abstract back(): void;

  on(listener: (event: Event | CommonEvent) => void): Cancel {
    return this.listeners.add(listener);
  }

  close(): void {
    this.stopWaiting();
    this.isClosed = true;
  }

  protected tell(event: Event | CommonEvent): void {
    // The app goes first, since a new phase may call for another scene.
    this.listeners.tell(event, () => this.app.changed());
  }

  protected say(note: Message, event: Event | CommonEvent = { type: 'changed' }): void {
    this.note = note;
    this.tell(event);
  }

  protected wait(delay: number, work: () => void): void {
    if (!this.isClosed) this.waits.add(this.app.environment.clock.after(delay, work));
  }

  protected ask<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onAnswer: (answer: ReturnType<Jobs[Name]>) => void,
  ): void {
    if (!this.isClosed) this.waits.add(this.app.environment.worker.run(name, args, onAnswer));
  }

  /** Whatever was being waited for belongs to a position that has gone. */
  protected stopWaiting(): void {
    for (const cancel of this.waits) cancel();
    this.waits.clear();
  }
}
