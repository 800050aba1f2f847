import type { Move } from '../../logic/dandelion/meadow.ts';
import type { App } from '../app.ts';
import type { Cancel } from '../environment.ts';
import { Listeners } from '../listeners.ts';
import type { Message } from '../message.ts';
import type { Display, Table, TableEvent } from './table.ts';
import { Tutor } from './tutor.ts';

/** A table where no game is being played: a review, or a lesson. */
export abstract class SideTable implements Table {
  note: Message = { text: '' };
  protected readonly tutor: Tutor;
  private readonly listeners = new Listeners<TableEvent>();

  constructor(readonly app: App) {
    this.tutor = new Tutor(app.environment, {
      say: (note, event) => this.say(note, event),
      move: (move) => this.move(move),
    });
  }

  abstract get display(): Display;
  abstract move(move: Move): void;
  protected abstract leave(): void;

  back(): void {
    if (!this.tutor.close()) this.leave();
  }

  close(): void {
    this.tutor.forget();
  }

  on(listener: (event: TableEvent) => void): Cancel {
    return this.listeners.add(listener);
  }

  protected say(note: Message, event: TableEvent = { type: 'changed' }): void {
    this.note = note;
    this.listeners.tell(event, () => this.app.changed());
  }

  protected refuse(reason: string, move: Move): void {
    this.say({ text: reason, tone: 'warning' }, { type: 'refused', move });
  }
}
