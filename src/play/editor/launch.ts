import { parseCode } from '../../logic/codes/index.ts';
import { type EditorData, newDrawing } from '../../logic/editor/saved.ts';
import { type Refusal, refuse } from '../../logic/outcome.ts';
import { BLANK, type Rows } from '../../logic/pond/drawing.ts';
import { isSameStart, newOwn } from '../../logic/pond/match.ts';
import { matchOf } from '../../logic/pond/outing.ts';
import { clippedName, hasPads, pondName } from '../../logic/pond/own.ts';
import { parseRows } from '../../logic/pond/rows.ts';
import type { Match } from '../../logic/pond/ways.ts';
import { gamesOf, isTouched, type KeptGame } from '../../logic/progress/progress.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';

/** The player's ponds, the last drawn first. */
export function ownPonds({ progress }: App): KeptGame<EditorData>[] {
  return gamesOf(progress.games, 'design');
}

/** Null while the frog has nothing to land on. */
export function matchOfDrawing({ data, preview }: KeptGame<EditorData>): Match | null {
  return hasPads(preview.rows) ? newOwn(preview.rows, pondName(data.name)) : null;
}

/** Returns to the pond that was drawn last, or begins the first. */
export function openEditor(app: App): void {
  const [last] = ownPonds(app);
  if (last) app.open(last);
  else openDrawing(app);
}

/** Begins a pond beside those already kept, unless one of them is just the same. */
export function openDrawing(app: App, rows: Rows = BLANK, wanted = ''): void {
  const name = clippedName(wanted);
  const held = ownPonds(app).find(
    ({ data, preview }) => pondName(data.name) === pondName(name) && `${preview.rows}` === `${rows}`,
  );
  if (held) app.open(held);
  else app.start(newDrawing(rows, name));
}

/** Plays a pond from its editor, going on with a try that is under way. Only tries with nothing in them are cleared away. */
export function openTry(app: App, designId: string, match: Match): void {
  const tries = gamesOf(app.progress.games, 'pond').filter(({ data }) => data.designId === designId);
  const held = tries.find(({ data, isSeen }) => !isSeen && isSameStart(data.match, match));
  for (const old of tries) if (old !== held && !isTouched(old)) app.delete(old);
  if (held) app.open(held);
  else app.start({ kind: 'pond', match, designId });
}

/** Reads rows, or the code of a player's pond. Any other pond is copied from its own screen, at its price. */
export function readPond(text: string): { ok: true; rows: Rows; name?: string } | Refusal {
  const drawn = parseRows(text);
  if (drawn.ok) return drawn;
  const coded = parseCode(text);
  // No row holds these letters, so the fault in such text is a code's.
  if (!coded.ok) return /own(?:\/|%2f)/i.test(text) ? coded : drawn;
  const source = coded.game.kind === 'outing' && matchOf(coded.game.outing);
  return source && 'name' in source
    ? { ok: true, rows: source.rows, name: source.name }
    : refuse(say('editor.otherCode'));
}
