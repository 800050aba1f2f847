import { JOURNEY } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { say } from '../../logic/say.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { Standing } from '../../play/pond/standing.ts';
import { CopyButton } from '../editor/copy-button.tsx';
import { classes } from '../kit/controls.tsx';
import { Emblem, Picture } from '../kit/pictures.tsx';
import { ResultsPage } from '../kit/results.tsx';
import { openPondHelp } from './help.tsx';

const STAR_WORDS = { won: 'pond.star.won', kept: 'pond.star.kept', missed: 'pond.star.missed' } as const;
const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** Until stars have opened their water, it says how many that takes. */
function starsLine(standing: Standing): string {
  const { stars } = standing;
  const shut = JOURNEY.find((water, index) => water.stars > 0 && !standing.isOpen(index + 1));
  return shut
    ? say('pond.star.toOpen', { stars, needed: shut.stars, water: shut.name })
    : say('pond.star.count', { stars });
}

/** A finished match: a frame for each of its ponds, under which the canvas draws it, beside the results. */
export function PondResultsPage({ session }: { session: PondSession }) {
  const { heading, state, game, results, way, app } = session;
  const { star } = results;
  const frames = heading ? (
    <li>
      <span class="unseen">{heading.name}</span>
    </li>
  ) : (
    LEVELS.map((level) => {
      const past = state.history.find((each) => each.level === level);
      return (
        <li key={level}>
          <b class={classes('pill', past && 'cleared')} aria-hidden="true">
            {level}
          </b>
          <span class="unseen">
            {past ? say('pond.end.level', past) : say('pond.end.levelLeft', { level })}
          </span>
        </li>
      );
    })
  );
  return (
    <ResultsPage
      session={session}
      class="pond"
      title={say(way.title)}
      besideSharing={<CopyButton session={session} />}
      onHelp={() => openPondHelp()}
      emblem={<Emblem layers={['pad', 'frog', game.preview.isWon ? 'frogPupils' : 'frogLids']} />}
      extra={
        star && (
          <div class={`award row ${star}`}>
            <span class="award-star">
              <Picture art="star" />
            </span>
            <p>
              <b>{say(STAR_WORDS[star])}</b> {starsLine(new Standing(app.progress.records))}
            </p>
          </div>
        )
      }
    >
      <div class="board-slot slot">
        <ol class={classes('ponds', heading && 'single')} aria-label={say('pond.ponds')}>
          {frames}
        </ol>
      </div>
    </ResultsPage>
  );
}
