/** Something that the player can press. */
export interface Action {
  readonly label: string;
  run(): void;
}

/** What the note by the board says. */
export interface Message {
  readonly text: string;
  readonly tone?: 'plain' | 'lesson' | 'hint' | 'warning';
  readonly action?: Action;
  /** The worker is at something that the player asked for. */
  readonly isBusy?: boolean;
  /** For screen readers, which also need what the eye takes from the board. Null is silence. */
  readonly spoken?: string | null;
}

/** Asked before something that cannot be taken back. */
export interface Question {
  readonly title: string;
  readonly text: string;
  /** The answer that loses nothing, which has the focus. */
  readonly no: string;
  readonly yes: string;
  onYes(): void;
}

export interface Figure {
  readonly name: string;
  readonly value: number | string;
  readonly outOf?: number;
}

export interface NextStep extends Action {
  readonly purpose: 'onward' | 'again' | 'back' | 'swap' | 'review' | 'home';
}

/** What the results say. */
export interface Results {
  readonly headline: string;
  readonly reason: string;
  readonly aside?: string;
  /** Whether there is something to celebrate. */
  readonly isHappy: boolean;
  readonly figures: readonly Figure[];
  /** A result worth telling friends, which is then the first thing offered. */
  readonly boast?: string;
  /** The obvious one comes first. */
  readonly steps: readonly NextStep[];
}
