import { NEW_PROGRESS, type Progress, readSave, rebased } from '../logic/progress/index.ts';

// All games on itch.io share one origin, and the path changes with each upload: keys are fixed and prefixed.
export const SAVE_KEY = 'drift-and-hop:progress';
const asideKey = (index: number): string => `drift-and-hop:set-aside:${index + 1}`;

export const NOTICES = {
  unsaved: 'Progress is not being kept: this browser’s storage is blocked or full. You can still export it.',
  damaged:
    'Your saved progress was damaged. What could be read is recovered, and the original is kept aside.',
  newer:
    'Your saved progress is from a newer version. What this one can read is recovered, and the original is kept aside.',
} as const;

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

export interface StoreOptions {
  /** A function, because in some iframes even touching `localStorage` throws. */
  readonly storage?: () => Shelf;
  /** The source of `storage` events. */
  readonly events?: Pick<EventTarget, 'addEventListener'>;
  /** Hears each notice once, and may do so before `createStore` returns. */
  readonly onNotice?: (message: string) => void;
  /** Hears of every update, from this tab or another. */
  readonly onChange?: (progress: Progress) => void;
}

export interface Store {
  readonly progress: Progress;
  /** Applies the change to the latest progress from any tab, and saves at once. */
  update(change: (progress: Progress) => Progress): void;
  /** Calls the listener after another tab has saved. Returns a function that unsubscribes it. */
  onOutsideChange(listener: (progress: Progress) => void): () => void;
  /** The damaged or newer saves that were found, untouched and oldest first. */
  textsSetAside(): string[];
}

export function createStore({
  storage = () => localStorage,
  events = window,
  onNotice,
  onChange,
}: StoreOptions = {}): Store {
  let progress = NEW_PROGRESS;
  /** The text last read or written, and what it meant. `progress` runs ahead of it while saving fails. */
  let stored = { text: '', progress };
  /** An original that must be set aside before anything is written over it. */
  let unsound: string | null = null;
  const said = new Set<string>();
  const listeners = new Set<(progress: Progress) => void>();

  function say(message: string): void {
    if (said.has(message)) return;
    said.add(message);
    onNotice?.(message);
  }

  function attempt<Result>(work: (shelf: Shelf) => Result): Result | undefined {
    try {
      return work(storage());
    } catch {
      say(NOTICES.unsaved);
      return undefined;
    }
  }

  /** False if storage cannot be read. A save that has vanished is simply written again. */
  function read(): boolean {
    const text = attempt((shelf) => shelf.getItem(SAVE_KEY));
    if (!text || text === stored.text) return text !== undefined;
    const found = readSave(text, stored.progress);
    progress =
      progress === stored.progress ? found.progress : rebased(stored.progress, progress, found.progress);
    stored = { text, progress: found.progress };
    unsound = found.fault ? text : null;
    if (found.fault) say(found.isNewer ? NOTICES.newer : NOTICES.damaged);
    return true;
  }

  function write(): void {
    const text = JSON.stringify(progress);
    attempt((shelf) => {
      if (unsound) setAside(shelf, unsound);
      unsound = null;
      shelf.setItem(SAVE_KEY, text);
      stored = { text, progress };
    });
  }

  read();
  if (unsound) write();

  // This only reads: two tabs that answered each other's writes might never stop.
  events.addEventListener('storage', (event) => {
    if ((event as StorageEvent).key !== SAVE_KEY) return;
    read();
    onChange?.(progress);
    for (const listener of [...listeners]) listener(progress);
  });

  return {
    get progress() {
      return progress;
    },
    update(change) {
      const isReadable = read();
      progress = change(progress);
      if (isReadable) write();
      onChange?.(progress);
    },
    onOutsideChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    textsSetAside: () => [...new Set([...(attempt(textsAside) ?? []), ...(unsound ? [unsound] : [])])],
  };
}

function textsAside(shelf: Shelf): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = shelf.getItem(asideKey(texts.length));
    if (text === null) return texts;
    texts.push(text);
  }
}

function setAside(shelf: Shelf, text: string): void {
  const earlier = textsAside(shelf);
  if (!earlier.includes(text)) shelf.setItem(asideKey(earlier.length), text);
}
