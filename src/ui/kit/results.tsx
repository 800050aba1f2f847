import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say, sentences } from '../../logic/say.ts';
import type { Action, NextStep } from '../../play/message.ts';
import type { Session } from '../../play/session.ts';
import { announce } from './announcer.ts';
import { Button, classes, Stat } from './controls.tsx';
import type { IconName } from './pictures.tsx';
import { shareText } from './sharing.tsx';
import { GameBar, type GameBarProps, sharingsOf, wayOutOf } from './top-bar.tsx';

type Offer = Action & { readonly icon: IconName };

const ICONS: Readonly<Record<NextStep['purpose'], IconName>> = {
  onward: 'play',
  again: 'restart',
  back: 'undo',
  swap: 'swap',
  review: 'look',
  home: 'home',
};

interface VerdictProps {
  readonly session: Session;
  /** Beside the headline. */
  readonly emblem: ComponentChildren;
  /** Under the figures, such as a star. */
  readonly extra?: ComponentChildren;
  /** Offered after the results' own steps. */
  readonly last?: Offer;
}

/** How a game ended and why, over what to do next. */
export function Verdict({ session, emblem, extra, last }: VerdictProps) {
  const { headline, reason, aside, figures, boast, steps } = session.results;
  const offers: Offer[] = steps.map((step) => ({
    ...step,
    icon: step.purpose === 'home' && wayOutOf(session) === 'map' ? 'map' : ICONS[step.purpose],
  }));
  if (boast) offers.unshift(boasting(session, say('share.result'), boast));
  if (last) offers.push(last);
  useLayoutEffect(() => announce(sentences(headline, reason)), [headline, reason]);
  return (
    <>
      <div class="verdict row">
        {emblem}
        <h2>{headline}</h2>
      </div>
      <p>{reason}</p>
      {figures.length > 0 && (
        <div class="figures">
          {figures.map((figure) => (
            <Stat key={figure.name} {...figure} />
          ))}
        </div>
      )}
      {extra}
      {aside && <p class="aside">{aside}</p>}
      <div class="choices">
        {offers.map((offer, index) => (
          <Button
            key={offer.label}
            label={offer.label}
            icon={offer.icon}
            isPrimary={index === 0}
            isHome={index === 0}
            isSpent={session.isSettling}
            onPress={() => session.choose(offer)}
          />
        ))}
      </div>
    </>
  );
}

/** An offer to share `text` with the game's code. */
export function boasting(session: Session, label: string, text: string): Offer {
  return { label, icon: 'share', run: () => shareText(label, text, sharingsOf(session)[0]?.code) };
}

interface ResultsProps extends GameBarProps, VerdictProps {
  readonly class?: string;
  /** The picture of how things ended: a `<Board>`, or anything in a `<div class="board-slot slot">`. */
  readonly children: ComponentChildren;
}

export function ResultsPage(props: ResultsProps) {
  return (
    <div class={classes('screen results', props.class)}>
      <GameBar {...props} />
      {props.children}
      <div class="panel paper">
        <Verdict {...props} />
      </div>
    </div>
  );
}
