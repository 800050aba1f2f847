import { makeDay } from '../logic/calendar.ts';
import { say } from '../logic/say.ts';
import type { Clock, Environment, KeyStore } from '../play/environment.ts';
import { lastDevice } from './commands.ts';
import { browserDatabase } from './database.ts';
import { SearchWorker } from './search-worker.ts';

const PREFIX = 'drift-and-hop:';

const CLOCK: Clock = {
  today() {
    const now = new Date();
    return makeDay(now.getFullYear(), now.getMonth() + 1, now.getDate());
  },
  hour: () => new Date().getHours(),
  now: () => performance.now(),
  after(delay, work) {
    const timer = setTimeout(work, delay);
    return () => clearTimeout(timer);
  },
};

/** All games on itch.io share one origin, so keys are prefixed. In some frames even touching storage throws. */
function keyStore(name: 'localStorage' | 'sessionStorage'): KeyStore {
  const attempt = (work: (storage: Storage) => string | null | undefined): string | null => {
    try {
      return work(window[name]) ?? null;
    } catch {
      return null;
    }
  };
  return {
    read: (key) => attempt((storage) => storage.getItem(PREFIX + key)),
    write: (key, text) =>
      void attempt(
        (storage) =>
          void (text === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text)),
      ),
  };
}

const CONSONANTS = 'bdfglmnprstvz';
const VOWELS = 'aeiou';

/** A seed that can be read aloud, such as `moli-482`. */
function freshSeed(): string {
  const any = (letters: string): string => letters[Math.floor(Math.random() * letters.length)];
  const digits = '23456789';
  return [CONSONANTS, VOWELS, CONSONANTS, VOWELS, '-', digits, digits, digits].map(any).join('');
}

export function browserEnvironment(notify: Environment['notify']): Environment {
  return {
    clock: CLOCK,
    worker: new SearchWorker(() => notify(say('core.notLoaded'))),
    database: browserDatabase(),
    siteStorage: keyStore('localStorage'),
    tabStorage: keyStore('sessionStorage'),
    onHidden(listener) {
      const life = new AbortController();
      document.addEventListener('visibilitychange', () => document.hidden && listener(), life);
      addEventListener('pagehide', listener, life);
      return () => life.abort();
    },
    device: lastDevice,
    freshSeed,
    notify,
  };
}
