import { useLayoutEffect } from 'preact/hooks';
import { type PlainKey, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import type { Door } from '../../play/descriptor.ts';
import { type AnyDoor, doorsOf } from '../../play/today.ts';
import { Button, classes } from '../kit/controls.tsx';
import { openWhenFetched } from '../kit/dialog.tsx';
import { topDialog } from '../kit/focus.ts';
import { Icon, Picture, Title } from '../kit/pictures.tsx';
import { MuteButton } from '../kit/top-bar.tsx';
import { openCode } from './enter-code.ts';
import type { MyGames } from './my-games.tsx';

const CARDS: readonly (readonly [Door['card'], PlainKey])[] = [
  ['pond', 'menu.pond'],
  ['meadow', 'menu.meadow'],
];

export function MenuPage(props: MyGames) {
  const { app } = props;
  useLayoutEffect(() => {
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text').trim();
      if (text && !topDialog()) openCode(app, text);
    };
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, [app]);
  const doors = doorsOf(app);
  // The door that was taken last has the focus, so that Enter goes back in.
  const home = doors.find(({ art }) => art === app.bookmark.read('door')) ?? doors[0];
  const doorsOn = (card?: Door['card']) =>
    doors
      .filter((door) => door.card === card)
      .map((door, index) => (
        <DoorButton
          key={door.name}
          app={app}
          door={door}
          isFirst={card && index === 0}
          isHome={door === home}
        />
      ));
  const myGames = (): void => openWhenFetched(import('./my-games.tsx'), (code) => code.openMyGames(props));
  const settings = (): void => openWhenFetched(import('./settings.tsx'), (code) => code.openSettings(app));
  return (
    <div class="screen menu">
      <Title />
      {CARDS.map(([card, title]) => (
        <section key={card} class={`card ${card}-card`} aria-label={say(title)}>
          <div class="window slot">
            <h2>{say(title)}</h2>
          </div>
          <div class="doors">{doorsOn(card)}</div>
        </section>
      ))}
      <div class="extras">
        {doorsOn()}
        <Button label={say('menu.myGames')} icon="list" look="round" onPress={myGames} />
        <Button label={say('menu.settings')} icon="sliders" look="round" onPress={settings} />
        <MuteButton app={app} />
      </div>
    </div>
  );
}

function DoorButton({
  app,
  door,
  isFirst,
  isHome,
}: {
  app: Arcade;
  door: AnyDoor;
  isFirst?: boolean;
  isHome: boolean;
}) {
  const { name, art, line, share } = door;
  const open = (): void => {
    app.bookmark.note('door', art);
    door.open();
  };
  return (
    <button
      type="button"
      class={classes('button door', isFirst ? 'primary' : 'plain')}
      aria-label={say(name)}
      aria-describedby={`${art}-door`}
      data-home={isHome || undefined}
      onClick={open}
    >
      <Picture art={art} />
      <b>{say(name)}</b>
      <small id={`${art}-door`}>{line}</small>
      {isFirst && <Icon name="play" />}
      {share ? <span class="way" style={{ '--share': share }} /> : null}
    </button>
  );
}
