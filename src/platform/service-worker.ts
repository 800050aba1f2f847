// Keeps a whole version of the game, so that it opens at once and with no network. A newer worker only fills its own
// cache, which the one in charge then serves: taking charge under an open page can leave Chromium's next reload hanging.

/** Filled in by the build. `files` are all but the page, and `languages` are kept only for those who use them. */
declare const GAME: { version: string; files: string[]; languages: string[] };

interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little that is used of a service worker's globals, whose own types clash with the page's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const CACHE = `drift-and-hop-${GAME.version}-${scope}`;
const PAGE = 'index.html';
/** How long a reload waits to hear of a newer version. */
const PATIENCE_MS = 2500;

/** The caches of this folder's other versions, oldest first. The origin may hold other sites' too. */
async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name !== CACHE && name.endsWith(`-${scope}`));
}

async function pathsIn(name: string): Promise<string[]> {
  return (await (await caches.open(name)).keys()).map(({ url }) => url.slice(scope.length));
}

async function missingOf(paths: readonly string[]): Promise<string[]> {
  const held = (await caches.has(CACHE)) ? await pathsIn(CACHE) : [];
  return paths.filter((path) => !held.includes(path));
}

/** Refuses a page of another version, and the page that some hosts send in place of a missing file. */
async function download(path: string): Promise<Response> {
  const response = await fetch(path, { cache: 'no-cache' });
  const body = await response.blob();
  const isRight =
    path === PAGE ? (await body.text()).includes(GAME.version) : !body.type.startsWith('text/html');
  if (!response.ok || !isRight) throw new Error(`The host has no ${path} for this version.`);
  // A copy, since a response that was redirected cannot open a page.
  return new Response(body, { headers: response.headers });
}

/** Fetches whatever the cache lacks, and keeps all of it or none. The page goes in last. */
async function fill(paths: readonly string[]): Promise<void> {
  const missing = await missingOf(paths);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(CACHE);
  for (const [index, path] of missing.entries()) await cache.put(path, responses[index]);
}

/** This version's files for the languages of these paths, which are named `lang.TAG.HASH.js`. */
function languagesAmong(paths: readonly string[]): string[] {
  return GAME.languages.filter((file) => paths.some((path) => path.includes(`lang.${file.split('.')[1]}.`)));
}

const wholeGame = (used: readonly string[] = []): string[] => [...GAME.files, ...languagesAmong(used), PAGE];

/** The host's page, if it is of another version and its script and styles can be had. It is not kept. */
async function newerPage(cacheName: string): Promise<Response | undefined> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const page = await response.text();
  const parts = page.match(/assets\/[\w-]+\.(js|css)/g);
  if (!response.ok || !parts || page.includes(cacheName.split('-')[3])) return undefined;
  await Promise.all(parts.map(download));
  return new Response(page, { headers: response.headers });
}

/** The caches of the versions that came after this one, newest first. */
async function laterVersions(): Promise<string[]> {
  const [names, others] = await Promise.all([caches.keys(), otherVersions()]);
  return others.filter((name) => names.indexOf(name) > names.indexOf(CACHE)).reverse();
}

async function latestWhole(): Promise<string | undefined> {
  for (const cacheName of await laterVersions())
    if (await caches.match(PAGE, { cacheName })) return cacheName;
  return (await missingOf(wholeGame())).length === 0 ? CACHE : undefined;
}

async function pageFor(request: Request): Promise<Response | undefined> {
  const cacheName = await latestWhole();
  if (!cacheName) return undefined;
  const isReload = request.mode === 'navigate' && ['no-cache', 'reload'].includes(request.cache);
  const late = (): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const newer = isReload && (await Promise.race([newerPage(cacheName).catch(() => undefined), late()]));
  return newer || caches.match(PAGE, { cacheName });
}

/** A tab that runs another version finds its files in that version's cache. */
async function fileAt(path: string): Promise<Response | undefined> {
  return (await caches.match(path, { cacheName: CACHE })) ?? caches.match(path);
}

self.addEventListener('install', (event) => {
  const install = async (): Promise<void> => {
    const used = await Promise.all((await otherVersions()).map(pathsIn));
    // A host that has gone back to this version makes it the newest again.
    if ((await laterVersions()).length > 0) await caches.delete(CACHE);
    await fill(wholeGame(used.flat()));
    // Version 1's worker would serve its own page until every tab had closed.
    if ((await otherVersions()).some((name) => name.startsWith('workbox-'))) await self.skipWaiting();
  };
  event.waitUntil(install());
});

self.addEventListener('activate', (event) => {
  const activate = async (): Promise<void> => {
    for (const name of await otherVersions()) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(activate());
});

// A page sends the addresses of its scripts whenever the cache may need mending.
self.addEventListener('message', (event) => {
  if (Array.isArray(event.data)) event.waitUntil(fill(wholeGame(event.data)).catch(() => undefined));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  if (path !== PAGE && !path.startsWith('assets/') && !GAME.files.includes(path)) return;
  const kept = path === PAGE ? pageFor(request) : fileAt(path);
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});

export {};
