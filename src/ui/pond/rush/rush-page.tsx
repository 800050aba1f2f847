import { PENALTY_MS, RUSH_MS, STREAK_STEP } from '../../../logic/pond/rush/rules.ts';
import { say } from '../../../logic/say.ts';
import { startRush } from '../../../play/pond/launch.ts';
import { LAST_SECONDS, type RushSession } from '../../../play/pond/rush/session.ts';
import type { BoardGrid } from '../../kit/board.tsx';
import { Button, classes, Pips, Stat, Toolbar } from '../../kit/controls.tsx';
import { PondPage } from '../pond-page.tsx';

export function RushPage({ session, grid }: { session: RushSession; grid: BoardGrid }) {
  const { clock, secondsLeft } = session;
  const isPaused = clock === 'paused';
  const tools = (
    <Toolbar
      tools={[
        {
          id: 'pause',
          label: say(isPaused ? 'rush.resume' : 'rush.pause'),
          icon: isPaused ? 'play' : 'pause',
          shortcut: 'P Pause',
          isSpent: clock === 'ready' || clock === 'out',
          onPress: () => (isPaused ? session.goOn() : session.pause()),
        },
        {
          id: 'skip',
          label: say('rush.skip'),
          icon: 'skip',
          shortcut: 'R',
          isSpent: isPaused || clock === 'out',
          onPress: () => session.restart(),
        },
      ]}
    />
  );
  return (
    <PondPage
      session={session}
      grid={grid}
      class={classes('rush', clock === 'running' && secondsLeft <= LAST_SECONDS && 'hurried')}
      card={<RushCard session={session} />}
      tools={tools}
      cover={<Cover session={session} />}
    />
  );
}

function RushCard({ session }: { session: RushSession }) {
  const { tally, secondsLeft, msLeft, changeMs, state } = session;
  const { score, streak } = tally;
  const lit = streak && ((streak - 1) % STREAK_STEP) + 1;
  return (
    <div class="info paper counters">
      {/* A new key starts an animation afresh. */}
      <div class="rush-score" key={`score ${score}`}>
        <Stat name={say('pond.ponds')} value={score} />
      </div>
      <div class="rush-time" role="timer">
        <Stat
          name={say('rush.time')}
          value={`${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`}
        />
        {changeMs !== 0 && (
          <span
            key={state.history.length}
            class={classes('rush-change pill', changeMs < 0 && 'loss')}
            aria-hidden="true"
          >
            {say('rush.change', { seconds: changeMs / 1000 })}
          </span>
        )}
      </div>
      <div class="rush-streak">
        <Stat name={say('rush.streak')} value={streak} />
        <Pips lit={lit} outOf={STREAK_STEP} />
      </div>
      <div class="rush-bar" style={{ '--left': Math.min(1, msLeft / RUSH_MS) }} />
      <p class="goal">{goalOf(session)}</p>
    </div>
  );
}

function goalOf({ data: { match }, tally, bestBefore }: RushSession): string {
  const toBeat = 'toBeat' in match && match.toBeat;
  const score = toBeat || bestBefore;
  if (score === 0) return say('rush.terms', { seconds: PENALTY_MS / 1000 });
  return say(tally.score > score ? 'rush.beaten' : toBeat ? 'rush.toBeat' : 'rush.best', { score });
}

/** What lies over the board: the pause, the last seconds, or the end. */
function Cover({ session }: { session: RushSession }) {
  const { clock, secondsLeft, app } = session;
  if (clock === 'out') return <p class="rush-cover rush-end paper">{say('rush.timeUp')}</p>;
  if (clock !== 'paused') {
    return secondsLeft <= LAST_SECONDS ? <div key={secondsLeft} class="rush-beat" /> : null;
  }
  return (
    <div class="rush-cover paper">
      <h2>{say('rush.paused')}</h2>
      <Button label={say('rush.resume')} icon="play" isPrimary onPress={() => session.goOn()} />
      <Button label={say('rush.new')} icon="restart" onPress={() => startRush(app)} />
    </div>
  );
}
