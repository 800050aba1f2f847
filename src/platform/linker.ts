// What the page asks of the build. These serve `npm start`, and scripts/package/classic-script.ts builds the real ones.

/** A worker that is not whole is made from the code to hand, with nothing fetched. */
export async function startWorker(_isWhole: boolean): Promise<Worker> {
  return new Worker(new URL('./worker-entry.ts', import.meta.url), { type: 'module' });
}

/** Fetches all that `import()` can reach, but the languages, and runs none of it. Development fetches on demand. */
export async function fetchTheRest(): Promise<void> {}
