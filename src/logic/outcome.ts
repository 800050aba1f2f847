/** What a move gives: the next state and what happened on the way, or why nothing did. */
export type Outcome<State, Event> = { ok: true; state: State; events: Event[] } | Refusal;

export interface Refusal {
  ok: false;
  reason: string;
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
