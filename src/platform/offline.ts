import { fetchTheRest } from './linker.ts';

/** What an update must know, to lose nothing. */
interface Playing {
  readonly screen: unknown;
  readonly isOpening: boolean;
  /** Why progress is only in memory, if it is. */
  readonly trouble: unknown;
  whenSaved(then: () => void): void;
  onChange(listener: () => void): unknown;
}

/** Leaves the first screen alone while it paints. */
const SETTLING_MS = 1500;

/** Fetches the rest of the game, so that play outlasts the network. Call it once the first screen shows. */
export function offerOffline(app: Playing, onFetched: () => void): void {
  // A frame's origin is shared with other games, and a folder needs no help.
  const hasOwnHost = import.meta.env.PROD && window === top && location.protocol.startsWith('http');
  const workers = hasOwnHost ? allowedWorkers() : undefined;
  if (hasOwnHost) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'manifest', href: 'app.webmanifest' }),
    );
  }
  if (workers) {
    keepMended(workers);
    takeUpdates(workers, app);
  }
  // Without these the game still plays, so a refusal is no cause for alarm.
  const fetchAll = (): Promise<unknown> =>
    fetchTheRest()
      .then(onFetched)
      .then(() => workers?.register('service-worker.js'))
      .catch(() => undefined);
  setTimeout(fetchAll, SETTLING_MS);
  addEventListener('online', fetchAll);
}

/** Where storage is denied, even asking may throw. */
function allowedWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Has the service worker fetch whatever its cache lacks, with the language in use. */
function keepMended(workers: ServiceWorkerContainer): void {
  const mend = async (): Promise<void> => {
    const { waiting, active } = await workers.ready;
    (waiting ?? active)?.postMessage([...document.scripts].map(({ src }) => src));
  };
  mend();
  addEventListener('online', mend);
  document.addEventListener('visibilitychange', mend);
  document.head.addEventListener(
    'load',
    ({ target }) => target instanceof HTMLScriptElement && target.src.includes('/lang.') && mend(),
    true,
  );
}

/** Reloads into a new version at the next return to the menu, or at once on a menu that nobody has touched. */
function takeUpdates(workers: ServiceWorkerContainer, app: Playing): void {
  const version = document.querySelector<HTMLMetaElement>('meta[name=version]')?.content ?? '';
  let isStale = false;
  let isTouched = false;
  let wasAtMenu = app.screen === 'menu';

  async function reloadIfFree(): Promise<void> {
    await new Promise<void>((resolve) => app.whenSaved(resolve));
    const isFree = app.screen === 'menu' && !app.isOpening && !document.querySelector('dialog[open]');
    if (isStale && isFree && !app.trouble) location.reload();
  }
  // A game on the home screen may stay open for weeks, and browsers look only when a page loads.
  const look = (): Promise<unknown> =>
    workers.ready.then((registration) => registration.update()).catch(() => undefined);

  async function onInstalled(): Promise<void> {
    const latest = await fetch('service-worker.js').then(
      (response) => (response.ok ? response.text() : version),
      () => version,
    );
    isStale = !latest.includes(version);
    if (!isTouched) reloadIfFree();
  }
  workers.ready.then((registration) => {
    const watch = (): void =>
      registration.installing?.addEventListener('statechange', function () {
        if (this.state === 'installed') onInstalled();
      });
    watch();
    registration.addEventListener('updatefound', watch);
  });
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  document.addEventListener('visibilitychange', () => document.hidden || look());
  app.onChange(() => {
    const isAtMenu = app.screen === 'menu';
    if (isAtMenu && !wasAtMenu) void (isStale ? reloadIfFree() : look());
    wasAtMenu = isAtMenu;
  });
}
