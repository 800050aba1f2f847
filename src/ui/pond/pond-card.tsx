import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import type { Pond } from '../../logic/pond/pond.ts';
import { landingsLeft } from '../../logic/pond/position.ts';
import { hasLevelsEnough, isOnLastRetry, TO_WIN } from '../../logic/pond/run.ts';
import { say, sentences } from '../../logic/say.ts';
import { kindsAtStart } from '../../play/pond/commentary.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { classes, Pips, Stat } from '../kit/controls.tsx';
import { PIECE_LOOKS, SignEmblem } from './pieces.tsx';

/** Past this, a name is set smaller. */
const LONG_NAME = 20;

/** The card beside a pond: its name or level and its counters, over its pieces or what is being played for. */
export function PondCard({ session }: { session: PondSession }) {
  const { pondInView: pond, heading, retries, way, state } = session;
  const hasPieces = kindsAtStart(pond).length > 0;
  const left = (
    <Stat name={say(hasPieces ? 'pond.landingsLeft' : 'pond.padsLeft')} value={landingsLeft(pond)} />
  );
  if (!heading) {
    return (
      <div class="info paper counters">
        <Stat name={say('pond.level')} value={pond.level} outOf={LEVEL_COUNT} />
        {left}
        <Stat
          name={say('pond.retries')}
          value={retries}
          outOf={retries <= TO_WIN.retries ? TO_WIN.retries : undefined}
        />
        <p class={classes('goal', isOnLastRetry(state.pond) && 'warning')}>{termsOf(state.pond)}</p>
      </div>
    );
  }
  const { name, place, difficulty } = heading;
  return (
    <div class={classes('info paper counters named', way.countsRetries && 'counted')}>
      <div class="pond-name">
        <small>
          {place}
          {difficulty && (
            <span class="grade">
              <Pips lit={difficulty} /> {say('pond.difficulty', { difficulty: `${difficulty}` })}
            </span>
          )}
        </small>
        <h2 class={classes(name.length > LONG_NAME && 'long')}>
          <bdi>{name}</bdi>
        </h2>
      </div>
      {left}
      {way.countsRetries && <Stat name={say('pond.retries')} value={retries} />}
      {hasPieces ? (
        <Legend pond={pond} />
      ) : (
        !way.countsRetries && (
          <p class="goal">
            {sentences(say('pond.restartsFree'), session.isStarAtStake && say('pond.hintCostsStar'))}
          </p>
        )
      )}
    </div>
  );
}

function termsOf(pond: Pond): string {
  if (!hasLevelsEnough(pond))
    return say('pond.run.lateStart', { levels: TO_WIN.levels, first: pond.firstLevel });
  if (isOnLastRetry(pond)) return say('pond.run.lastRetry');
  return pond.retries > TO_WIN.retries ? say('pond.run.tooMany') : say('pond.run.terms', TO_WIN);
}

/** Turtles are timed by counting hops, so the count is shown beside them. */
function Legend({ pond }: { pond: Pond }) {
  const kinds = kindsAtStart(pond);
  return (
    <ul class={classes('goal legend afloat', kinds.length > 2 && 'long')}>
      {kinds.map((kind) => (
        <li key={kind} class="row">
          <SignEmblem sign={PIECE_LOOKS[kind].sign} />
          <span class="unseen">{say(PIECE_LOOKS[kind].name)} </span>
          {say(PIECE_LOOKS[kind].brief)}
        </li>
      ))}
      {kinds.includes('turtle') && (
        <li class="next-hop pill">{say('pond.nextHop', { hop: pond.trail.length })}</li>
      )}
    </ul>
  );
}
