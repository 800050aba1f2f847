import type { Rows } from '../../logic/pond/drawing.ts';
import { act } from '../../logic/pond/match.ts';
import { type Pond, rewound } from '../../logic/pond/pond.ts';
import { toRows } from '../../logic/pond/rows.ts';
import { start } from '../../logic/pond/run.ts';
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
  const { pond, history } = session.state;
  const free = (from: Pond): Copy => {
    const rows = toRows(rewound(from, 0));
    const name = session.heading?.name ?? say('pond.levelNumber', from);
    return { name, rows, take: () => openDrawing(session.app, rows, name) };
  };
  const earlier = history
    .filter(({ level }) => level < pond.level)
    .map(({ level }) => start(pond.seed, level));
  return [pond.status === 'ended' ? free(pond) : priced(session, free(pond)), ...earlier.reverse().map(free)];
}

function priced({ state, hints, app }: PondSession, { take, ...copy }: Copy): Copy {
  const paid = act(state, 'H');
  if (!paid.ok) return copy;
  const isStarAtStake =
    'number' in state.match &&
    state.hintsUsed === 0 &&
    !app.progress.records.journeyUnaided.includes(state.pond.seed);
  const isCounted = paid.state.hintsLeft !== state.hintsLeft;
  return {
    ...copy,
    price: isStarAtStake ? 'editor.costsStar' : isCounted ? 'editor.costsHint' : undefined,
    take: () => hints.spend() && take?.(),
  };
}
