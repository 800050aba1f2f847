import { GUST_COLOURS } from '../../assets/sceneries.ts';
import { windsOf } from '../../logic/garden/design.ts';
import { type Garden, gustsBlown } from '../../logic/garden/rules.ts';
import { DIRECTIONS, type Direction, STEPS } from '../../logic/grid.ts';
import { say } from '../../logic/say.ts';
import { gustInWords, isTooLate } from '../../play/garden/notes.ts';
import { classes } from '../kit/controls.tsx';
import { Picture } from '../kit/pictures.tsx';

function Arrow({ wind, isUnused }: { wind: Direction; isUnused?: boolean }) {
  return (
    <svg viewBox="-12 -12 24 24" class={classes('wind-arrow', isUnused && 'unused')} aria-hidden="true">
      <circle r="12" />
      <path d="M0 7V-7M-5.500-1.500L0-7l5.500 5.500" transform={`rotate(${45 * DIRECTIONS.indexOf(wind)})`} />
    </svg>
  );
}

/** A small cloud with its arrows. The cloud can leave, and the arrows stay to say what blew. */
export function Gust({ gust, index, blew }: { gust: string; index: number; blew?: string }) {
  // From left to right, so that two arrows never point at each other.
  const winds = windsOf(gust).sort((a, b) => STEPS[a].x - STEPS[b].x);
  return (
    <span class="gust layers" style={{ '--colour': GUST_COLOURS[index], '--place': index }}>
      <Picture art="wind" class="puff" />
      <span class="arrows">
        {winds.map((wind) => (
          <Arrow key={wind} wind={wind} isUnused={blew !== undefined && blew !== wind} />
        ))}
      </span>
      {winds.length > 1 && !blew && (
        <small class="pill" aria-hidden="true">
          {say('garden.or')}
        </small>
      )}
    </span>
  );
}

/** The gusts in their order, beside the perch of the big cloud that takes them in turn. */
export function Forecast({ garden, hinted }: { garden: Garden; hinted?: number }) {
  const { forecast } = garden.design;
  const blown = gustsBlown(garden);
  return (
    <div class="sky row" dir="ltr">
      <div class="wind-perch slot" />
      <ol aria-label={say('garden.forecast')}>
        {forecast.map((gust, index) => (
          <li
            key={index}
            class={classes(
              index < blown && 'blown',
              index === blown && !garden.ending && 'due',
              index === hinted && 'hinted',
            )}
          >
            {isTooLate(garden, index) ? (
              <Picture art="flower" class="last-flower" />
            ) : (
              <Gust gust={gust} index={index} blew={garden.moves[2 * index + 1]} />
            )}
            <b class="pill" aria-hidden="true">
              {index + 1}
            </b>
            <span class="unseen">{gustInWords(garden, index)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
