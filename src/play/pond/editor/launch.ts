import type { DesignData } from '../../../logic/editor/saved.ts';
import { BLANK, type Rows } from '../../../logic/pond/drawing.ts';
import { isSameStart, newOwn } from '../../../logic/pond/match.ts';
import { hasPads, pondName } from '../../../logic/pond/own.ts';
import type { Match } from '../../../logic/pond/ways.ts';
import { gamesOf, type KeptGame } from '../../../logic/progress/progress.ts';
import { say } from '../../../logic/say.ts';
import type { App } from '../../app.ts';
import { newDesign } from './history.ts';

export interface OwnPond {
  readonly id: string;
  readonly name: string;
  readonly rows: Rows;
  readonly match: Match;
}

/** The player's ponds that can be played, the last drawn first. */
export function ownPonds({ progress }: App): OwnPond[] {
  return gamesOf(progress.games, 'design').flatMap((game) => {
    const match = matchOfDesign(game);
    return match ? [{ id: game.id, name: pondName(game.data.name), rows: game.preview.rows, match }] : [];
  });
}

/** Null while the frog has nothing to land on. */
export function matchOfDesign({ data, preview }: KeptGame<DesignData>): Match | null {
  return hasPads(preview.rows) ? newOwn(preview.rows, pondName(data.name)) : null;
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
  const match = matchOfDesign(design);
  if (!match) return say('own.noPads');
  const tries = gamesOf(app.progress.games, 'pond').filter(({ data }) => data.designId === design.id);
  const held = tries.find(({ data, isSeen }) => !isSeen && isSameStart(data.match, match));
  for (const old of tries) if (old !== held) app.delete(old);
  if (held) app.open(held);
  else app.start({ kind: 'pond', match, designId: design.id });
  return null;
}
