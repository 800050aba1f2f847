import { resultOf } from '../../../logic/pond/results.ts';
import { sourceOf } from '../../../logic/pond/sources.ts';
import { type NextStep, type Results, sentences } from '../../message.ts';
import { effortOf } from '../attempts.ts';
import type { OutingSession } from '../outing-session.ts';
import { isLast, pondsIn, type Spot, Standing } from './standing.ts';
import { pondAfter } from './travel.ts';
import { allCleared, clearedLine, JOURNEY_SAYS, onToWater, waterOpened } from './wording.ts';

/** The last pond, and whichever completes the whole Journey, end with its last picture. */
export function isFinale({ data }: OutingSession): boolean {
  const source = sourceOf(data.outing);
  return source.kind === 'journey' && (isLast(source) || data.milestone === 'all');
}

/** The results of a pond that stands alone. `name` is its own. */
export function singleVerdict(session: OutingSession, name: string): Results {
  const { app, state, game, home } = session;
  const source = sourceOf(state.outing);
  const onward = pondAfter(app, game);
  const { designId } = game.data;
  const again = (): void => app.start({ kind: 'pond', designId, outing: { ...state.outing, moves: '' } });
  const leave: NextStep = {
    label: typeof home !== 'string' ? 'Back to the editor' : home === 'menu' ? 'Done' : 'To the map',
    purpose: typeof home === 'string' ? 'home' : 'back',
    run: () => session.leave(),
  };
  const verdict: Results = {
    headline: JOURNEY_SAYS.cleared,
    reason: clearedLine(name),
    isHappy: true,
    figures: effortOf(resultOf(state), 'Restarts'),
    steps: onward
      ? [{ label: 'Next pond', purpose: 'onward', run: onward.run }, leave]
      : [leave, { label: 'Play again', purpose: 'again', run: again }],
  };
  return source.kind === 'journey'
    ? { ...verdict, ...alongJourney(session, source, verdict, leave) }
    : verdict;
}

function alongJourney(session: OutingSession, spot: Spot, plain: Results, leave: NextStep): Partial<Results> {
  const standing = new Standing(session.app.progress.records);
  const { total } = standing;
  if (isFinale(session)) {
    return {
      headline: JOURNEY_SAYS.finished,
      reason: isLast(spot) ? JOURNEY_SAYS.home : allCleared(total),
      figures: [
        { name: 'Ponds', value: standing.cleared(), outOf: total },
        { name: 'Stars', value: standing.unaided, outOf: total },
      ],
      steps: [leave, ...plain.steps.filter(({ purpose }) => purpose === 'onward')],
    };
  }
  const withHints = standing.isUnaided(spot) ? JOURNEY_SAYS.starKept : JOURNEY_SAYS.starWaits;
  const inWater = { name: 'This water', value: standing.cleared(spot.water), outOf: pondsIn(spot.water) };
  const next = standing.next(spot);
  const [first, ...rest] = plain.steps;
  return {
    reason: sentences(plain.reason, session.data.milestone === 'water' && waterOpened(spot.water + 1)),
    aside: session.state.hintsUsed === 0 ? JOURNEY_SAYS.unaided : withHints,
    figures: [inWater, ...plain.figures],
    steps: [next && next.water !== spot.water ? { ...first, label: onToWater(next.water) } : first, ...rest],
  };
}
