import './rush.css';
import { say } from '../../../logic/say.ts';
import type { MissedPond } from '../../../play/pond/rush/results.ts';
import type { RushSession } from '../../../play/pond/rush/session.ts';
import { Button, classes } from '../../kit/controls.tsx';
import { Icon } from '../../kit/pictures.tsx';
import { ResultsPage } from '../../kit/results.tsx';
import { shareText } from '../../kit/sharing.tsx';
import { sharingsOf } from '../../kit/top-bar.tsx';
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
  const label = say('rush.end.challenge');
  const run = (): void => shareText(label, say('rush.end.boast', { score }), sharingsOf(session)[0].code);
  const across = Math.ceil(Math.sqrt(missed.length));
  return (
    <ResultsPage
      session={session}
      class="pond rush"
      onHelp={() => openPondHelp()}
      emblem={
        <b class="rush-medal" aria-hidden="true">
          {score}
        </b>
      }
      other={
        <Button
          label={label}
          icon="share"
          isSpent={session.isSettling}
          onPress={() => session.choose({ run })}
        />
      }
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
                <b class={classes(isCleared && 'cleared')}>{isCleared ? <Icon name="tick" /> : number}</b>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </ResultsPage>
  );
}
