import { useState } from 'preact/hooks';
import { type Day, monthFrom, weekdayOf } from '../../logic/calendar.ts';
import { formatDay, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { Dailies } from '../../play/today.ts';
import { Button, classes, Pips } from '../kit/controls.tsx';
import { Icon, Picture } from '../kit/pictures.tsx';
import { shareText } from '../kit/sharing.tsx';
import { TopBar } from '../kit/top-bar.tsx';

const STATES = { solved: 'common.solved', late: 'today.late', open: 'today.open' } as const;
const LONG = { weekday: 'long', day: 'numeric', month: 'long' } as const;

/** One day's puzzles, beside the calendar that chooses the day. */
export function TodayPage({ app }: { app: Arcade }) {
  const dailies = new Dailies(app, app.games);
  const [chosen, choose] = useState<Day | null>(app.bookmark.read('day') || null);
  const day = chosen && chosen < app.today ? chosen : app.today;
  const next = dailies.next(day);
  const { streak } = dailies;
  const onChoose = (other: Day): void => {
    app.bookmark.note('day', other === app.today ? '' : other);
    choose(other);
  };
  const share = (): void => shareText(say('share.result'), dailies.boast(day));
  return (
    <div class="screen today">
      <TopBar app={app} title={say('menu.today')} />
      <div class="today-card paper">
        <section class="dailies">
          <header class="row">
            <Picture art={streak > 0 ? 'sun' : 'sprout'} />
            <div>
              <h2>{formatDay(day, LONG)}</h2>
              <p>{streak > 0 ? say('today.streak', { streak }) : say('today.noStreak')}</p>
            </div>
            {dailies.solvedOn(day).length > 0 && (
              <Button
                label={say('share.result')}
                icon="share"
                class="boast"
                isPrimary={!next}
                isHome={!next}
                onPress={share}
              />
            )}
          </header>
          {dailies.all.map((daily) => {
            const state = dailies.stateOf(daily, day);
            return (
              <button
                key={daily.name}
                type="button"
                class={classes('button daily', daily === next && 'primary')}
                data-home={daily === next || undefined}
                onClick={() => daily.open(app, day)}
              >
                <Picture art={daily.art} />
                <b>{say(daily.name)}</b> <small>{say(STATES[state])}</small>
                {state !== 'open' && <Icon name="tick" />}
              </button>
            );
          })}
        </section>
        <Calendar dailies={dailies} today={app.today} chosen={day} onChoose={onChoose} />
      </div>
    </div>
  );
}

interface CalendarProps {
  readonly dailies: Dailies;
  readonly today: Day;
  readonly chosen: Day;
  onChoose(day: Day): void;
}

function Calendar({ dailies, today, chosen, onChoose }: CalendarProps) {
  const days = monthFrom(chosen);
  const later = monthFrom(chosen, 1)[0];
  const week = days.slice(0, 7).sort((a, b) => weekdayOf(a) - weekdayOf(b));
  return (
    <section class="calendar">
      <div class="stepper row">
        <Button
          label={say('today.earlier')}
          icon="previous"
          look="round"
          onPress={() => onChoose(monthFrom(chosen, -1).at(-1) ?? chosen)}
        />
        <h2>{formatDay(chosen, { month: 'long', year: 'numeric' })}</h2>
        <Button
          label={say('today.later')}
          icon="next"
          look="round"
          isSpent={later > today}
          onPress={() => later <= today && onChoose(later)}
        />
      </div>
      <div class="days">
        {week.map((day) => (
          <small key={weekdayOf(day)} aria-hidden="true">
            {formatDay(day, { weekday: 'narrow' })}
          </small>
        ))}
        {days.map((day, index) => {
          const solved = dailies.solvedOn(day).length;
          return (
            <button
              key={day}
              type="button"
              class={classes('day', dailies.keepsStreak(day) && 'kept')}
              style={{ gridColumnStart: index === 0 ? weekdayOf(day) + 1 : undefined }}
              // Tab stops once in the month, and the arrows do the rest.
              tabindex={day === chosen ? 0 : -1}
              aria-label={say('today.day', {
                day: formatDay(day, LONG),
                solved,
                all: dailies.all.length,
              })}
              aria-current={day === today ? 'date' : undefined}
              aria-pressed={day === chosen}
              aria-disabled={day > today}
              onClick={() => day <= today && onChoose(day)}
            >
              <b>{index + 1}</b>
              <Pips lit={solved} outOf={solved} />
            </button>
          );
        })}
      </div>
    </section>
  );
}
