import { type IDBPDatabase, openDB } from 'idb';
import type { Entries } from '../logic/progress/save.ts';
import type { Database } from '../play/environment.ts';
import { nextTask } from './chores.ts';

// All games on itch.io share one origin, and the path changes with each upload: the name is fixed, and our own.
const NAME = 'drift-and-hop';
const STORE = 'save';

/** The save in IndexedDB. Whatever goes wrong, the next transaction connects afresh. */
export function browserDatabase(): Database {
  const channel = new BroadcastChannel(NAME);
  let connection: IDBPDatabase | null = null;
  let hasAsked = false;

  function disconnect(): void {
    connection?.close();
    connection = null;
  }

  async function transact(
    keys: readonly string[] | null,
    change: (found: Entries) => Entries,
  ): Promise<void> {
    // Beginning one would hold up the move that it saves. A page that is going has no later task.
    if (connection && !document.hidden) await nextTask();
    connection ??= await openDB(NAME, undefined, {
      upgrade: (database) => void database.createObjectStore(STORE),
      blocking: disconnect,
      terminated: disconnect,
    });
    const transaction = connection.transaction(STORE, 'readwrite');
    const { store } = transaction;
    const work = async (): Promise<string[]> => {
      const [names, values] = await Promise.all([
        keys ?? store.getAllKeys(),
        keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
      ]);
      const writes = change(new Map(names.map((name, index) => [String(name), values[index]])));
      // A request that fails aborts the transaction, which is what is awaited.
      for (const [key, value] of writes)
        (value === undefined ? store.delete(key) : store.put(value, key)).catch(() => undefined);
      return [...writes.keys()];
    };
    const abort = (error: unknown): never => {
      transaction.abort();
      throw error;
    };
    const [written] = await Promise.all([work().catch(abort), transaction.done]);
    if (written.length > 0) channel.postMessage(keys && written);
  }

  return {
    transact(keys, change, onEnd) {
      transact(keys, change).then(
        () => onEnd(true),
        () => {
          disconnect();
          onEnd(false);
        },
      );
    },
    onWrite(listener) {
      channel.addEventListener('message', ({ data }) => listener(Array.isArray(data) ? data : null));
      // A page that was kept for the Back button heard nothing meanwhile.
      addEventListener('pageshow', ({ persisted }) => persisted && listener(null));
    },
    persist() {
      // Firefox would ask the player. The others decide by themselves.
      if (!hasAsked && !/Firefox/.test(navigator.userAgent))
        nextTask()
          .then(() => navigator.storage?.persist?.())
          .catch(() => undefined);
      hasAsked = true;
    },
  };
}
