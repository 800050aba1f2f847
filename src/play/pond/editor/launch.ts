import type { DesignData } from '../../../logic/editor/saved.ts';
import { BLANK, type Rows } from '../../../logic/pond/drawing.ts';
import { hasPads, pondName } from '../../../logic/pond/own.ts';
import { isSameStart } from '../../../logic/pond/saved.ts';
import { newOwn, type Outing } from '../../../logic/pond/sources.ts';
import { BAD_OWN_POND } from '../../../logic/pond/wording/refusals.ts';
import { gamesOf, type KeptGame } from '../../../logic/progress/progress.ts';
import type { App } from '../../app.ts';
import { newDesign } from './history.ts';

export interface OwnPond {
  readonly id: string;
  readonly name: string;
  readonly rows: Rows;
  readonly outing: Outing;
}

/** The player's ponds that can be played, the last drawn first. */
export function ownPonds({ progress }: App): OwnPond[] {
  return gamesOf(progress.games, 'design').flatMap((game) => {
    const outing = outingOf(game);
    return outing ? [{ id: game.id, name: pondName(game.data.name), rows: game.preview.rows, outing }] : [];
  });
}

/** Null while the frog has nothing to land on. */
export function outingOf({ data, preview }: KeptGame<DesignData>): Outing | null {
  return hasPads(preview.rows) ? newOwn(preview.rows, data.name) : null;
}

/** Returns to the pond that was drawn last, or begins the first. */
export function openEditor(app: App): void {
  const [last] = gamesOf(app.progress.games, 'design');
  if (last) app.open(last);
  else openDesign(app);
}

/** Begins a pond beside those already kept, unless one of them is just the same. */
export function openDesign(app: App, rows: Rows = BLANK, name = ''): void {
  const held = gamesOf(app.progress.games, 'design').find(
    ({ data, preview }) => pondName(data.name) === pondName(name) && `${preview.rows}` === `${rows}`,
  );
  if (held) app.open(held);
  else app.start(newDesign(rows, name));
}

/**
 * Plays a pond as it is drawn, and returns null, or else why it cannot be played. A pond keeps one try:
 * an evening of small changes would otherwise fill My games.
 */
export function tryDesign(app: App, design: KeptGame<DesignData>): string | null {
  const outing = outingOf(design);
  if (!outing) return BAD_OWN_POND.noPads;
  const tries = gamesOf(app.progress.games, 'pond').filter(({ data }) => data.designId === design.id);
  const held = tries.find(({ data, isSeen }) => !isSeen && isSameStart(data.outing, outing));
  for (const old of tries) if (old !== held) app.delete(old);
  if (held) app.open(held);
  else app.start({ kind: 'pond', outing, designId: design.id });
  return null;
}
