import { isObject } from '../logic/progress/fields.ts';
import { parsed, recoverText } from '../logic/progress/older.ts';
import { NEW_PROGRESS } from '../logic/progress/progress.ts';
import { say } from '../logic/say.ts';
import type { Environment } from './environment.ts';
import type { Store } from './store.ts';

/** Moves a save of version 1 or 2 into the store. Its keys go only once that has been committed. */
export function adoptOldSave(
  store: Store,
  { siteStorage, notify }: Pick<Environment, 'siteStorage' | 'notify'>,
): void {
  const found = new Map<string, string>();
  const take = (key: string): string | null => {
    const text = siteStorage.read(key);
    if (text !== null) found.set(key, text);
    return text;
  };
  const aside: string[] = [];
  for (let text = take('set-aside:1'); text !== null; text = take(`set-aside:${aside.length + 1}`))
    aside.push(text);
  const text = take('progress');
  if (found.size === 0) return;
  const save = parsed(text ?? '');
  if (isObject(save) && Number(save.version) > 2) return void notify(say('save.newerFound'));

  // After an erasure, only a tab of the old release can have written it. That must not bring everything back.
  const recovery = text && !store.era ? recoverText(text) : null;
  if (text && !recovery?.isWhole) aside.push(text);
  if (recovery && !recovery.isWhole) notify(say('save.damaged'));
  store.change({ type: 'adopt', progress: recovery?.progress ?? NEW_PROGRESS, aside });
  store.whenStored(() => {
    // A tab of the old release may have written again meanwhile.
    for (const [key, was] of found) if (siteStorage.read(key) === was) siteStorage.write(key, null);
  });
}
