import type { ComponentChildren } from 'preact';
import { makeCode } from '../../logic/codes/index.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import type { Session } from '../../play/session.ts';
import { Button, classes } from './controls.tsx';
import { shareGame } from './sharing.tsx';

/** The button that leaves a screen, by where it leads. */
const WAYS_OUT = {
  menu: { label: 'kit.menu', icon: 'home' },
  today: { label: 'menu.today', icon: 'calendar' },
  map: { label: 'kit.map', icon: 'map' },
  back: { label: 'kit.back', icon: 'previous' },
} as const;

/** In letters. Past this, a title is set smaller, so that two lines of it fit the bar. */
const LONG_TITLE = 14;

interface TopBarProps {
  readonly app: App;
  readonly title: string;
  /** By default the menu. */
  readonly backTo?: keyof typeof WAYS_OUT;
  /** More round buttons. */
  readonly children?: ComponentChildren;
  onBack?(): void;
  onHelp?(): void;
}

/** The two ends of the bar above a board, which a wide screen sets on either side of it. */
export function TopBar({ app, title, backTo = 'menu', children, onBack, onHelp }: TopBarProps) {
  const leave = onBack ?? (() => app.goTo('menu'));
  const { label, icon } = WAYS_OUT[backTo];
  return (
    <div class="bar">
      <div class="nav row">
        <Button label={say(label)} icon={icon} look="round" shortcut="Escape" onPress={leave} />
        <h1 class={classes('paper', title.length > LONG_TITLE && 'long')}>{title}</h1>
      </div>
      <div class="tools row">
        {onHelp && <Button label={say('kit.help')} icon="help" look="round" onPress={onHelp} />}
        {children}
        <MuteButton app={app} />
      </div>
    </div>
  );
}

export interface GameBarProps {
  readonly session: Session;
  /** By default the game's own. */
  readonly title?: string;
  /** Offered in the Share dialog. */
  readonly besideSharing?: ComponentChildren;
  onHelp(): void;
}

export function wayOutOf({ home }: Session): keyof typeof WAYS_OUT {
  return home === 'menu' || home === 'today' ? home : typeof home === 'string' ? 'map' : 'back';
}

export function sharingsOf({ sharings }: Session): { label: string; code: string }[] {
  return sharings.map(({ label, game }) => ({ label, code: makeCode(game) }));
}

/** The bar of an open game. */
export function GameBar({ session, title, besideSharing, onHelp }: GameBarProps) {
  const share = (): void => {
    session.app.noteShared(session.game);
    shareGame(sharingsOf(session), besideSharing);
  };
  return (
    <TopBar
      app={session.app}
      title={title ?? session.summary.title}
      backTo={wayOutOf(session)}
      onBack={() => session.leave()}
      onHelp={onHelp}
    >
      <Button label={say('share.button')} icon="share" look="round" onPress={share} />
    </TopBar>
  );
}

export function MuteButton({ app }: { app: App }) {
  const { muted } = app.progress.settings;
  return (
    <Button
      label={say('kit.mute')}
      icon={muted ? 'muted' : 'sound'}
      look="round"
      shortcut="M"
      isOn={muted}
      onPress={() => app.changeSettings({ muted: !muted })}
    />
  );
}
