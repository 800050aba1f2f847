import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say } from '../../logic/say.ts';
import type { Action, NextStep } from '../../play/message.ts';
import { announce } from './announcer.ts';
import { Button, classes, Stat } from './controls.tsx';
import type { IconName } from './pictures.tsx';
import { shareText } from './sharing.tsx';
import { GameBar, type GameBarProps, sharingsOf, wayOutOf } from './top-bar.tsx';

const ICONS: Readonly<Record<NextStep['purpose'], IconName>> = {
  onward: 'play',
  again: 'restart',
  back: 'undo',
  swap: 'swap',
  review: 'look',
  home: 'home',
};

interface ResultsProps extends GameBarProps {
  readonly class?: string;
  /** Beside the headline. */
  readonly emblem: ComponentChildren;
  /** Under the figures, such as a star. */
  readonly extra?: ComponentChildren;
  /** A button after the results' own. */
  readonly other?: ComponentChildren;
  /** The picture of how things ended: a `<Board>`, or anything in a `<div class="board-slot slot">`. */
  readonly children: ComponentChildren;
}

export function ResultsPage(props: ResultsProps) {
  const { session } = props;
  const { headline, reason, aside, figures, boast, steps } = session.results;
  const actions: (Action & { icon: IconName })[] = steps.map((step) => ({
    ...step,
    icon: step.purpose === 'home' && wayOutOf(session) === 'map' ? 'map' : ICONS[step.purpose],
  }));
  if (boast) {
    const label = say('share.result');
    actions.unshift({
      label,
      icon: 'share',
      run: () => shareText(label, boast, sharingsOf(session)[0]?.code),
    });
  }
  useLayoutEffect(() => announce(`${headline} ${reason}`), [headline, reason]);
  return (
    <div class={classes('screen results', props.class)}>
      <GameBar {...props} />
      {props.children}
      <div class="panel paper">
        <div class="verdict">
          {props.emblem}
          <h2>{headline}</h2>
        </div>
        <p class="reason">{reason}</p>
        {figures.length > 0 && (
          <div class="figures">
            {figures.map((figure) => (
              <Stat key={figure.name} {...figure} />
            ))}
          </div>
        )}
        {props.extra}
        {aside && <p class="aside">{aside}</p>}
        <div class="choices">
          {actions.map((action, index) => (
            <Button
              key={action.label}
              label={action.label}
              icon={action.icon}
              isPrimary={index === 0}
              isHome={index === 0}
              isSpent={session.isSettling}
              onPress={() => session.choose(action)}
            />
          ))}
          {props.other}
        </div>
      </div>
    </div>
  );
}
