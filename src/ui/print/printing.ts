import './printing.css';
import type { Arcade } from '../../play/arcade.ts';
import type { Session } from '../../play/session.ts';
import { openWhenFetched } from '../kit/dialog.tsx';
import type { Paper } from './paper.tsx';

const AFTER_OPENING_MS = 250;

/** Lets the browser's Print print the open game. Returns the function that opens Worksheets. */
export function offerPrinting(
  app: Arcade,
  paperOf: (kind: string) => Promise<Paper> | undefined,
): () => void {
  let open: Session | null = null;
  // A browser that is about to print will not wait, so the code is fetched once the game has opened.
  const prepare = async (session: Session): Promise<void> => {
    const [{ offerPosition }, paper] = await Promise.all([
      import('./printout.tsx'),
      paperOf(session.data.kind),
    ]);
    if (paper && session === open)
      offerPosition(paper, () => session === open && { ...session.summary, body: paper.position(session) });
  };
  const openWorksheets = (): void => {
    const papers = Promise.all(app.games.map(({ rulebook }) => paperOf(rulebook.kind)));
    openWhenFetched(Promise.all([import('./worksheets.tsx'), papers]), ([code, found]) =>
      code.openWorksheets(app, found),
    );
  };
  app.onChange(() => {
    if (app.session === open) return;
    open = app.session;
    if (open) setTimeout((session: Session) => prepare(session).catch(console.warn), AFTER_OPENING_MS, open);
  });
  return openWorksheets;
}
