import './menu.css';
import { type PlainKey, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import type { Door } from '../../play/descriptor.ts';
import { Dailies } from '../../play/today.ts';
import { Button, classes } from '../kit/controls.tsx';
import { Icon, Picture } from '../kit/pictures.tsx';
import type { Miniature } from '../kit/thumbnail.tsx';
import { MuteButton } from '../kit/top-bar.tsx';
import { openMyGames } from './my-games.tsx';
import { openSettings } from './settings.tsx';

const CARDS: readonly (readonly [Door['card'], PlainKey])[] = [
  ['pond', 'menu.pond'],
  ['meadow', 'menu.meadow'],
];

/** The door that was taken last has the focus, so that Enter goes back in. */
let lastDoor: PlainKey | null = null;

export function MenuPage({ app, thumbnailOf }: { app: Arcade; thumbnailOf(kind: string): Miniature }) {
  const doors = app.games.flatMap((game) => game.doors?.(app) ?? []);
  const dailies = new Dailies(app, app.games);
  const solved = dailies.solvedOn(app.today).length;
  const today = {
    name: 'menu.today',
    art: 'sun',
    line: dailies.streak > 0 ? say('today.streak', { streak: dailies.streak }) : say('today.invitation'),
    share: solved > 0 ? solved / dailies.all.length : undefined,
    open: () => dailies.enter(),
  } as const;
  return (
    <div class="screen menu">
      <h1>
        <Picture art="title" />
        <span class="unseen" translate={false}>
          Drift &amp; Hop
        </span>
      </h1>
      {CARDS.map(([card, title]) => (
        <section key={card} class={`card ${card}`} aria-label={say(title)}>
          <span class="window slot" />
          <h2>{say(title)}</h2>
          {doors
            .filter((door) => door.card === card)
            .map((door, index) => (
              <DoorButton
                key={door.name}
                door={door}
                isFirst={index === 0}
                isHome={door.name === (lastDoor ?? doors[0].name)}
              />
            ))}
        </section>
      ))}
      <div class="extras">
        <DoorButton door={today} isHome={lastDoor === today.name} />
        <Button
          label={say('menu.myGames')}
          icon="list"
          look="round"
          onPress={() => openMyGames(app, thumbnailOf)}
        />
        <Button label={say('menu.settings')} icon="sliders" look="round" onPress={() => openSettings(app)} />
        <MuteButton app={app} />
      </div>
    </div>
  );
}

function DoorButton({
  door,
  isFirst,
  isHome,
}: {
  door: Omit<Door, 'card'>;
  isFirst?: boolean;
  isHome: boolean;
}) {
  const { name, art, line, share } = door;
  const open = (): void => {
    lastDoor = name;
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
      {isFirst ? <Icon name="play" /> : <Picture art={art} loading="lazy" />}
      <b>{say(name)}</b>
      <small id={`${art}-door`}>{line}</small>
      {share ? <span class="way" style={{ '--share': share }} /> : null}
    </button>
  );
}
