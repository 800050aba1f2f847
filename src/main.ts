import './ui/index.css';
import { plop, SOUNDS } from './assets/sounds.ts';
import { listOf } from './logic/say.ts';
import { takeCodeFromAddress } from './platform/address.ts';
import { watchBackButton } from './platform/back-button.ts';
import { onContextRestored, startEngine } from './platform/engine.ts';
import { browserEnvironment } from './platform/environment.ts';
import { isStorageForgetful } from './platform/forgetful.ts';
import { Idle } from './platform/idle.ts';
import { listenToKeys } from './platform/keys.ts';
import { watchReducedMotion } from './platform/motion.ts';
import { offerOffline } from './platform/offline.ts';
import { watchPanning } from './platform/panning.ts';
import { Screen } from './platform/screen.ts';
import { Sound } from './platform/sound.ts';
import { App } from './play/app.ts';
import { openCode } from './play/codes.ts';
import { shortDay } from './play/wording.ts';
import { Director } from './scenes/director.ts';
import { type SceneKey, sceneFor } from './scenes/scenes.ts';
import type { Services } from './scenes/services.ts';
import { askForCode } from './ui/menu/enter-code.ts';
import { offerExportInTime } from './ui/menu/keeping.ts';
import { askForRoom } from './ui/menu/my-games.ts';
import { toast } from './ui/widgets/announcer.ts';
import { guardDoubleClicks } from './ui/widgets/clicks.ts';
import { closeDialogs, openDialogs } from './ui/widgets/dialog.ts';
import { watchInputKind } from './ui/widgets/focus.ts';
import { showMuted, toggleMuted } from './ui/widgets/top-bar.ts';

const LANGUAGE_DATA_DELAY_MS = 400;

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Keeps the scene, and the settings that the whole page obeys, in step with the app. */
function present(services: Services, director: Director): () => void {
  const { app, sound, idle } = services;
  const { classList } = document.documentElement;
  let shown: { screen: App['screen']; key: SceneKey } | null = null;
  return () => {
    const { screen, progress } = app;
    idle.stir();
    if (progress.settings.muted) sound.hush();
    showMuted(document.querySelector('.mute'), progress.settings.muted);
    if (classList.contains('reduced-motion') !== services.isMotionReduced()) {
      classList.toggle('reduced-motion');
      director.current?.refit();
    }
    if (!screen) return;
    const key = sceneFor(screen);
    if (screen === shown?.screen && key === shown.key) return director.current?.refresh?.();
    // A game that goes on to its results by itself leaves alone whatever the player is reading.
    if (shown && screen !== shown.screen) closeDialogs();
    shown = { screen, key };
    director.show(services, key, screen);
    document.getElementById('loading')?.remove();
  };
}

/** The first list and the first date are slow to make. In tasks of their own, they hold up no screen's opening. */
function loadLanguageDataSoon({ today }: App): void {
  requestAnimationFrame(() => {
    for (const use of [() => listOf([]), () => shortDay(today)]) setTimeout(use, LANGUAGE_DATA_DELAY_MS);
  });
}

async function main(): Promise<void> {
  watchInputKind();
  guardDoubleClicks();
  watchPanning();
  const app = new App(browserEnvironment(toast));
  const game = await startEngine(part('world'));
  // A missing font is no reason not to play.
  await document.fonts.load('1em Fredoka').catch(() => undefined);
  const director = new Director(game);
  const isReducedBySystem = watchReducedMotion(() => app.changed());
  const services: Services = {
    app,
    root: part('page'),
    screen: new Screen(part('world')),
    idle: new Idle(game.loop),
    sound: new Sound(() => app.progress.settings),
    isMotionReduced: () =>
      ({ system: isReducedBySystem(), reduced: true, full: false })[app.progress.settings.motion],
  };
  const coverLayers = watchBackButton({
    count: () => openDialogs().length + Number(app.screen !== null && app.screen !== 'menu'),
    closeTop: () => (openDialogs().length > 0 ? openDialogs().at(-1)?.close() : app.goTo('menu')),
  });

  function openAddress(): void {
    const code = takeCodeFromAddress();
    const fault = code && openCode(app, `#${code}`);
    if (!app.screen && !code) app.restore();
    if (!app.screen && fault) app.goTo('menu');
    if (fault) askForCode(app, { answer: code, fault });
  }

  app.onChange(present(services, director));
  app.onChange(coverLayers);
  if (isStorageForgetful()) offerExportInTime(app);
  app.onFull((game) => askForRoom(app, game));
  new MutationObserver(coverLayers).observe(document.body, { childList: true });
  listenToKeys((command) => {
    if (command.type === 'mute') toggleMuted(app);
    else if (!app.isOpening) director.obey(command);
  });
  addEventListener('click', ({ target }) => {
    if ((target as Element).closest('button:not(.point), input[type=radio]'))
      services.sound.play(SOUNDS.press);
  });
  addEventListener('input', ({ target }) => {
    if ((target as Element).matches('[type=range]')) services.sound.play(plop(5));
  });
  addEventListener('hashchange', openAddress);
  services.screen.onChange(() => director.current?.refit());
  onContextRestored(game, () => director.current?.redraw());
  openAddress();
  offerOffline();
  loadLanguageDataSoon(app);
}

main().catch((error: unknown) => {
  part('loading-text').textContent =
    `The game could not start. ${error instanceof Error ? error.message : ''}`;
  throw error;
});
