import { say } from '../../../logic/say.ts';
import type { MissedPond } from '../../../play/pond/rush/results.ts';
import type { RushSession } from '../../../play/pond/rush/session.ts';
import { classes } from '../../kit/controls.tsx';
import { Icon } from '../../kit/pictures.tsx';
import { boasting, ResultsPage } from '../../kit/results.tsx';
import { openPondHelp } from '../help.tsx';

/** A button for each pond to try again, under which the canvas draws it, beside the score. */
export function RushResultsPage({
  session,
  missed,
}: {
  session: RushSession;
  missed: readonly MissedPond[];
}) {
  const { score } = session.tally;
  const across = Math.ceil(Math.sqrt(missed.length));
  return (
    <ResultsPage
      session={session}
      class="pond"
      onHelp={() => openPondHelp()}
      emblem={
        <b class="rush-medal layers" aria-hidden="true">
          {score}
        </b>
      }
      last={boasting(session, say('rush.end.challenge'), say('rush.end.boast', { score }))}
    >
      <div class="board-slot slot">
        <ol
          class="ponds"
          style={{ '--columns': across, '--rows': Math.ceil(missed.length / across) }}
          aria-label={say('rush.end.missed')}
        >
          {missed.map(({ pond: { level: number }, isCleared, retry }) => (
            <li key={number}>
              <button
                type="button"
                aria-label={say(isCleared ? 'rush.end.tileCleared' : 'rush.end.tile', { number })}
                onClick={() => session.choose({ run: retry })}
              >
                <b class={classes('pill layers', isCleared && 'cleared')}>
                  {isCleared ? <Icon name="tick" /> : number}
                </b>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </ResultsPage>
  );
}
