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
 * Fetches chunks, many to a classic script, which loads even from a folder.
 * @param {Record<string, Chunk>} chunks those that have arrived
 * @param {{ needs: Record<string, string[]>, rest: string[], worker: string[] }} plan the scripts that each
 *   `import()` needs, those to fetch ahead, and the worker's chunks
 * @param {Function} link
 */
export function pageSource(chunks, { needs, rest, worker }, link) {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, Promise<unknown>>} */
  const fetching = {};
  /** @type {Record<string, string>} */
  const workerAddresses = {};

  /** @param {string} file */
  function fetchOne(file) {
    fetching[file] ??= new Promise((resolve, reject) => {
      /** @type {HTMLScriptElement & { chunks?: Record<string, Chunk> }} */
      const script = document.createElement('script');
      script.src = new URL(file, folder).href;
      script.onload = script.onerror = () => {
        if (script.chunks) return resolve(Object.assign(chunks, script.chunks));
        delete fetching[file];
        script.remove();
        reject(new Error(`${script.src} could not be loaded.`));
      };
      document.head.append(script);
    });
    return fetching[file];
  }
  const fetch = (/** @type {string} */ name) => Promise.all((needs[name] ?? []).map(fetchOne));

  return {
    fetch,
    fetchTheRest: () => Promise.all(rest.map(fetchOne)),
    /** The worker's script is the text of the very functions that the page holds, so the logic is shipped once. */
    async startWorker(/** @type {string} */ entry, /** @type {boolean} */ isWhole) {
      if (isWhole) await Promise.all(worker.map(fetch));
      const names = worker.filter((name) => chunks[name]);
      if (!workerAddresses[`${names}`]) {
        const own = names.map((name) => `"${name}":${chunks[name]}`);
        const text = `(${link})({${own}},{async fetch(){}})("${entry}")`;
        workerAddresses[`${names}`] = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
      }
      return new Worker(workerAddresses[`${names}`]);
    },
  };
}
