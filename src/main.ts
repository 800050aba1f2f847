import './ui/index.css';
import { say } from './logic/say.ts';
import { Chores } from './platform/chores.ts';
import { browserEnvironment } from './platform/environment.ts';
import { clearCodeFromAddress } from './platform/history.ts';
import { Idle } from './platform/idle.ts';
import { Speaker } from './platform/language.ts';
import { offerOffline } from './platform/offline.ts';
import { Screen, watchReducedMotion } from './platform/screen.ts';
import { Sound } from './platform/sound.ts';
import { Arcade } from './play/arcade.ts';
import { DANDELION } from './play/dandelion/descriptor.ts';
import type { Descriptor } from './play/descriptor.ts';
import { EDITOR } from './play/editor/descriptor.ts';
import { GARDEN } from './play/garden/descriptor.ts';
import { POND } from './play/pond/descriptor.ts';
import { DANDELION_VIEW } from './scenes/dandelion/view.ts';
import { Director, type Repertoire } from './scenes/director.ts';
import { EDITOR_VIEW } from './scenes/editor/view.ts';
import { GARDEN_VIEW } from './scenes/garden/view.ts';
import { PLACES } from './scenes/menu/places.ts';
import { POND_VIEW } from './scenes/pond/view.ts';
import type { Services } from './scenes/services.ts';
import type { View } from './scenes/view.ts';
import { toast } from './ui/kit/announcer.ts';
import { connectDevices, connectGamepadsAndBack } from './ui/kit/devices.ts';
import { openCode } from './ui/menu/enter-code.ts';
import { showNotSaved } from './ui/menu/not-saved.tsx';
import { arriveFromFrame, leaveForgetfulFrame } from './ui/menu/own-tab.tsx';
import { offerPrinting } from './ui/print/printing.ts';

/** In the order of the menu's doors and of Today's puzzles. */
const GAMES = new Map<Descriptor, View>([
  [POND, POND_VIEW],
  [GARDEN, GARDEN_VIEW],
  [DANDELION, DANDELION_VIEW],
  [EDITOR, EDITOR_VIEW],
]);

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

function viewOf(kind: string): View {
  return [...GAMES].find(([{ rulebook }]) => rulebook.kind === kind)?.[1] as View;
}

function wakeWorker({ environment }: Arcade): void {
  environment.worker.run('wake', [], () => undefined);
}

/** A link's game can be made, and its scene fetched, while the save is read. */
function prepareLink(app: Arcade, code: string): void {
  const game = app.foresee(code);
  const scene = game && GAMES.get(game)?.linked;
  // One with nothing to make ahead will soon want the solvers.
  if (game && !game.foresee) wakeWorker(app);
  // A failure is told when the scene is wanted.
  if (scene) setTimeout(() => scene().catch(() => undefined));
}

/** Keeps the scene, and the settings that the whole page obeys, in step with the app. */
function present(services: Services, director: Director): () => void {
  const { app, sound, idle } = services;
  const { classList } = document.documentElement;
  const notice = document.createElement('div');
  const isForgetting = leaveForgetfulFrame(app);
  part('page').before(notice);
  return () => {
    idle.stir();
    sound.followSettings();
    if (classList.contains('reduced-motion') !== services.isMotionReduced()) {
      classList.toggle('reduced-motion');
      director.current?.canvas?.refit();
    }
    showNotSaved(app, notice, isForgetting() ? 'forgetful' : app.trouble);
    director.follow();
  };
}

async function main(): Promise<void> {
  const environment = browserEnvironment(toast);
  const opening = new Promise<Arcade>((resolve) => {
    const unread: Arcade = new Arcade(environment, [...GAMES.keys()], () => resolve(unread));
    if (location.hash) prepareLink(unread, location.hash.slice(1));
  });
  // A missing font is no reason not to play.
  const [app] = await Promise.all([opening, document.fonts.load('1em Fredoka').catch(() => undefined)]);
  const speaker = new Speaker();
  await speaker.follow(app.progress.settings.language);
  const isReducedBySystem = watchReducedMotion(() => app.changed());
  const services: Services = {
    app,
    root: part('page'),
    screen: new Screen(part('world')),
    idle: new Idle(),
    steps: new Chores(),
    sound: new Sound(() => app.progress.settings),
    openWorksheets: offerPrinting(app, (kind) => viewOf(kind).paper?.()),
    thumbnailOf: (kind) => viewOf(kind).thumbnail,
    isMotionReduced: () =>
      ({ system: isReducedBySystem(), reduced: true, full: false })[app.progress.settings.motion],
  };
  const repertoire: Repertoire = {
    places: Object.assign({ ...PLACES }, ...[...GAMES.values()].map(({ places }) => places)),
    viewOf,
  };
  const director = new Director(part('world'), services, repertoire, () => {
    clearCodeFromAddress();
    connectGamepadsAndBack(app);
    // Starting a worker would jolt a game that is under way.
    offerOffline(app, () => app.session || wakeWorker(app));
  });

  function openAddress(address: string): void {
    const code = new URL(address).hash.slice(1);
    if (code) openCode(app, code);
    else if (!app.screen) app.restore();
  }

  app.onChange(present(services, director));
  app.onChange(async () => {
    if (!(await speaker.follow(app.progress.settings.language))) return;
    // A screen holds nothing that a reload would lose, so opening it again is all that it takes.
    if (app.session) app.restore();
    else director.restart();
    app.changed();
  });
  connectDevices(app, services.sound);
  addEventListener('hashchange', ({ newURL }) => {
    clearCodeFromAddress();
    openAddress(newURL);
  });
  services.screen.onChange(() => director.current?.canvas?.refit());
  if (!arriveFromFrame(app)) openAddress(location.href);
}

main().catch((error: unknown) => {
  part('loading-text').textContent = say('core.notStarted');
  throw error;
});
