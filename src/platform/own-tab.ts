import { clearCodeFromAddress } from './history.ts';

/** What a frame hands to the game's own tab. */
export interface Parcel {
  /** An export of all that the frame holds. */
  readonly progress: string;
  /** What it had open: a place, or a game's id. */
  readonly screen: string;
  /** The door that led there, if one did. */
  readonly door: string;
  /** If the frame has handed over before: how often the tab's save had been erased by then. */
  readonly erasures: number | null;
}

const FROM_FRAME = '#from-frame';
const READY = 'drift-and-hop:ready';

/**
 * WebKit, in Safari and in every browser on an iPhone, and Brave take the writes of a frame from another site and
 * drop them later. Nothing that a page can try shows it, so this goes by the browser's name.
 */
export function isFrameForgetful(
  browser: { readonly userAgent: string; readonly brave?: unknown } = navigator,
  ancestors: readonly string[] = [...(location.ancestorOrigins ?? [])],
  hostname = location.hostname,
): boolean {
  const isWebKit =
    /AppleWebKit/.test(browser.userAgent) && !/Chrom(?:e|ium)\/|Android/.test(browser.userAgent);
  const isCrossSite = ancestors.some((origin) => origin.replace(/^\w+:\/\/|:\d+$/g, '') !== hostname);
  return (isWebKit || browser.brave !== undefined) && isCrossSite;
}

/** Hears one window, and only while it shows a page of the game's own origin. */
function hear(sender: Window, listener: (data: unknown) => void): void {
  addEventListener('message', ({ origin, source, data }) => {
    if (origin === location.origin && source === sender) listener(data);
  });
}

/** Call it within a press. Null if the browser refuses. The tab asks for the parcel, and answers with its erasures. */
export function openOwnTab(pack: () => Promise<Parcel>, onTaken: (erasures: number) => void): Window | null {
  const tab = open(location.href.split('#')[0] + FROM_FRAME, '_blank');
  if (!tab) return null;
  hear(tab, async (data) => {
    if (data === READY) tab.postMessage(await pack(), location.origin);
    else if (typeof data === 'number') onTaken(data);
  });
  return tab;
}

/** In a tab that a frame has just opened, asks for its parcel. False in any other. */
export function askForParcel(take: (parcel: Parcel) => Promise<number>): boolean {
  if (location.hash !== FROM_FRAME) return false;
  clearCodeFromAddress();
  const frame: Window | null = opener;
  if (!frame) return false;
  hear(frame, async (data) => {
    if (typeof (data as Parcel | null)?.progress === 'string')
      frame.postMessage(await take(data as Parcel), location.origin);
  });
  frame.postMessage(READY, location.origin);
  return true;
}
