// The build copies the text of these two functions into the game, so they may use nothing from outside them.

/** @typedef {(exports: object, require: (name: string) => object, linker: object) => void} Chunk */

/**
 * Runs CommonJS chunks, each once. The page and the worker each have a copy.
 * @param {Record<string, Chunk>} chunks
 * @param {{ fetch(name: string): Promise<unknown> }} linker
 */
export function link(chunks, linker) {
  /** @type {Record<string, object>} */
  const modules = {};
  /** @param {string} name */
  function run(name) {
    if (!modules[name]) {
      modules[name] = {};
      chunks[name](modules[name], run, linker);
    }
    return modules[name];
  }
  return run;
}

/**
 * Fetches chunks as classic scripts, which load even from a folder.
 * @param {Record<string, Chunk>} chunks those that have arrived
 * @param {{ needs: Record<string, string[]>, rest: string[], worker: string[] }} plan
 * @param {Function} link
 */
export function pageSource(chunks, { needs, rest, worker }, link) {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, Promise<unknown>>} */
  const fetching = {};
  let workerAddress = '';

  /** @param {string} name */
  function fetchOne(name) {
    if (chunks[name]) return undefined;
    fetching[name] ??= new Promise((resolve, reject) => {
      /** @type {HTMLScriptElement & { chunk?: Chunk }} */
      const script = document.createElement('script');
      script.src = new URL(name, folder).href;
      script.onload = script.onerror = () => {
        delete fetching[name];
        if (script.chunk) return resolve(Object.assign(chunks, { [name]: script.chunk }));
        script.remove();
        reject(new Error(`${script.src} could not be loaded.`));
      };
      document.head.append(script);
    });
    return fetching[name];
  }
  const fetchAll = (/** @type {string[]} */ names) => Promise.all(names.map(fetchOne));

  return {
    fetch: (/** @type {string} */ name) => fetchAll([name, ...(needs[name] ?? [])]),
    /** A few at a time, which leaves room for whatever the player asks for meanwhile. */
    async fetchTheRest() {
      for (let at = 0; at < rest.length; at += 4) await fetchAll(rest.slice(at, at + 4));
    },
    /** The worker's script is the text of the very functions that the page holds, so the logic is shipped once. */
    async startWorker(/** @type {string} */ entry) {
      await fetchAll(worker);
      if (!workerAddress) {
        const own = worker.map((name) => `"${name}":${chunks[name]}`);
        const text = `(${link})({${own}},{async fetch(){}})("${entry}")`;
        workerAddress = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
      }
      return new Worker(workerAddress);
    },
  };
}
