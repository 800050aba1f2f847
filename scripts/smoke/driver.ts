export type Key = 'ArrowUp' | 'ArrowRight' | 'ArrowDown' | 'ArrowLeft' | 'Enter' | 'Escape';

/** The little that the smoke test needs of a browser. */
export interface Driver {
  goto(address: string): Promise<void>;
  evaluate<Result>(expression: string): Promise<Result>;
  press(key: Key): Promise<void>;
  click(selector: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export async function until(what: string, isTrue: () => Promise<unknown>): Promise<void> {
  for (let tries = 0; tries < 300; tries++) {
    if (await isTrue().catch(() => false)) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
