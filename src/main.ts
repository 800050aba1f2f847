import './ui/styles/index.css';
import { loadArt } from './assets/art.ts';
import { SOUNDS } from './assets/sounds.ts';
import { takeCodeFromAddress } from './platform/address.ts';
import { readBookmark } from './platform/bookmark.ts';
import { onContextRestored, startEngine } from './platform/engine.ts';
import { Idle } from './platform/idle.ts';
import { listenToKeys } from './platform/keys.ts';
import { Screen } from './platform/screen.ts';
import { Sound } from './platform/sound.ts';
import { createStore } from './platform/store.ts';
import { Thinker } from './platform/thinker.ts';
import type { Arcade } from './scenes/arcade.ts';
import { Director } from './scenes/director.ts';
import { askForCode, openCode } from './scenes/launch.ts';
import { toast } from './ui/announcer.ts';
import { guardDoubleClicks } from './ui/clicks.ts';
import { watchInputKind } from './ui/focus.ts';
import { showMuted, toggleMuted } from './ui/top-bar.ts';

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

async function main(): Promise<void> {
  watchInputKind();
  guardDoubleClicks();
  // A missing font is no reason not to play.
  const font = document.fonts.load('1em Fredoka').catch(() => undefined);
  const [game] = await Promise.all([startEngine(part('world')), loadArt(), font]);
  const director = new Director(game);
  const store = createStore({ onNotice: toast, onChange: () => applySettings() });
  const calmSystem = matchMedia('(prefers-reduced-motion: reduce)');
  const arcade: Arcade = {
    root: part('page'),
    store,
    screen: new Screen(part('world')),
    idle: new Idle(game.loop),
    sound: new Sound(() => store.progress.settings.muted),
    thinker: new Thinker(),
    isCalm: () =>
      ({ system: calmSystem.matches, reduced: true, full: false })[store.progress.settings.motion],
    show: (saved) => director.show(arcade, saved),
  };

  function applySettings(): void {
    const { muted } = store.progress.settings;
    if (muted) arcade.sound.hush();
    showMuted(document.querySelector('.mute'), muted);
    if (document.documentElement.classList.contains('calm') !== arcade.isCalm()) {
      document.documentElement.classList.toggle('calm');
      director.current?.refit();
    }
    director.current?.refresh?.();
  }

  function openAddress(): void {
    const code = takeCodeFromAddress();
    const fault = code && openCode(arcade, `#${code}`);
    if (!director.current) {
      const bookmark = readBookmark();
      const bookmarked = Object.entries(store.progress.games).find(([slot]) => slot === bookmark);
      director.show(arcade, code ? null : (bookmarked?.[1] ?? null));
    }
    if (fault) askForCode(arcade, { answer: code, fault });
  }

  listenToKeys((command) => {
    if (command.type === 'mute') toggleMuted(store);
    else director.current?.obey(command);
  });
  addEventListener('click', ({ target }) => {
    if ((target as Element).closest('button:not(.point), input[type=radio]')) arcade.sound.play(SOUNDS.press);
  });
  addEventListener('hashchange', openAddress);
  calmSystem.addEventListener('change', applySettings);
  arcade.screen.onChange(() => director.current?.refit());
  onContextRestored(game, () => director.current?.redraw());

  applySettings();
  openAddress();
  part('loading').remove();
}

main().catch((error: unknown) => {
  part('loading-text').textContent =
    `The game could not start. ${error instanceof Error ? error.message : ''}`;
  throw error;
});
