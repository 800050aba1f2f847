import './printing.css';
import { say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import type { Session } from '../../play/session.ts';
import { toast } from '../kit/announcer.ts';
import type { Paper } from './paper.tsx';

/** Lets the browser's Print print the open game. Returns the function that opens Worksheets. */
export function offerPrinting(
  app: Arcade,
  paperOf: (kind: string) => Promise<Paper> | undefined,
): () => void {
  let open: Session | null = null;
  // A browser that is about to print will not wait, so the code is fetched as the game opens.
  const prepare = async (session: Session): Promise<void> => {
    const [{ offerPosition }, paper] = await Promise.all([
      import('./printout.tsx'),
      paperOf(session.data.kind),
    ]);
    if (paper && session === open)
      offerPosition(paper, () => session === open && { ...session.summary, body: paper.position(session) });
  };
  const openWorksheets = async (): Promise<void> => {
    const papers = Promise.all(app.games.map(({ rulebook }) => paperOf(rulebook.kind)));
    const [dialog, found] = await Promise.all([import('./worksheets.tsx'), papers]);
    dialog.openWorksheets(app, found);
  };
  app.onChange(() => {
    if (app.session === open) return;
    open = app.session;
    if (open) prepare(open).catch(console.warn);
  });
  return () => void openWorksheets().catch(() => toast(say('core.notLoaded')));
}
