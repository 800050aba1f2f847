// What the page asks of the build. These serve `npm start`, and scripts/package/classic-script.ts builds the real ones.

export async function startWorker(): Promise<Worker> {
  return new Worker(new URL('./worker-entry.ts', import.meta.url), { type: 'module' });
}

/** Fetches all that `import()` can reach, but the languages, and runs none of it. Development fetches on demand. */
export async function fetchTheRest(): Promise<void> {}
