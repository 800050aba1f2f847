import type { Rows } from '../../logic/pond/drawing.ts';
import { pondOf } from '../../logic/pond/layouts.ts';
import { act, sourceOf } from '../../logic/pond/match.ts';
import { toRows } from '../../logic/pond/rows.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import type { PondSession } from '../pond/session.ts';
import { openDrawing } from './launch.ts';

/** A pond of the open game, as a starting point for the editor. */
export interface Copy {
  readonly name: string;
  readonly rows: Rows;
  /** What it costs, if that is a hint which the player would miss. */
  readonly price?: PlainKey;
  /** Missing while there is no hint left to pay with. */
  take?(): void;
}

/** Each pond that the game has come to, the latest first. The editor shows a route, so one still in play costs a hint. */
export function copiesOf(session: PondSession): Copy[] {
  const { match, pond } = session.state;
  const [latest, ...earlier] = Array.from({ length: pond.level - pond.firstLevel + 1 }, (_, index): Copy => {
    const first = pondOf(sourceOf(match, index));
    const rows = toRows(first);
    const numbered = session.way.clockMs
      ? say('rush.pond', { number: first.level })
      : say('pond.levelNumber', first);
    const name = session.heading?.name ?? numbered;
    return { name, rows, take: () => openDrawing(session.app, rows, name) };
  }).reverse();
  return [pond.status === 'ended' ? latest : priced(session, latest), ...earlier];
}

function priced({ state, hints, isStarAtStake }: PondSession, { take, ...copy }: Copy): Copy {
  const paid = act(state, 'H');
  if (!paid.ok) return copy;
  const isCounted = paid.state.hintsLeft !== state.hintsLeft;
  return {
    ...copy,
    price: isStarAtStake ? 'editor.costsStar' : isCounted ? 'editor.costsHint' : undefined,
    take: () => hints.spend() && take?.(),
  };
}
