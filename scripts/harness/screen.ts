import type { Page } from '@playwright/test';
import { apply } from '../../src/logic/progress/changes.ts';
import { keptGame, NEW_PROGRESS, type Progress, TUTORIAL_DONE } from '../../src/logic/progress/progress.ts';
import { type Entries, Save } from '../../src/logic/progress/save.ts';
import { dataOf, type Sample } from './games.ts';
import { translated } from './languages.ts';

export interface Screen {
  /** The saved game to return to. Without one, the menu opens. */
  readonly game?: Sample;
  /** Other games in the list. */
  readonly others?: readonly Sample[];
  readonly records?: Partial<Progress['records']>;
  readonly settings?: Partial<Progress['settings']>;
  /** A screen that is no game, such as a map, to return to. */
  readonly place?: string;
  /** A code to open. */
  readonly code?: string;
  readonly isFirstVisit?: boolean;
  /** The buttons to press, in turn: each a whole English name, or a selector that starts with `.` or `[`. */
  readonly press?: readonly string[];
  /** An option to choose after them. */
  readonly choose?: string;
  /** Something that appears once the screen is ready. */
  readonly awaits?: string;
  /** A sentence that it then holds. */
  readonly says?: string;
}

const TUTORIALS = ['pond', 'normal last-cell', 'expert last-cell', 'classic cover wind', 'solo cover'];

const SEEN_IT_ALL: Progress = {
  ...NEW_PROGRESS,
  records: {
    ...NEW_PROGRESS.records,
    tutorials: Object.fromEntries(TUTORIALS.map((id) => [id, TUTORIAL_DONE])),
    highestLevel: 8,
    puzzles: [1, 2, 3, 4, 6],
  },
};

/** The save's entries, as the game would have written them. */
function entriesOf(progress: Progress): Entries {
  const save = new Save();
  save.set('version', progress.version);
  apply(save, { type: 'import', progress });
  return save.writes;
}

/** Replaces the save of the page's origin. The game must not be open in it. */
export async function writeSave(page: Page, progress: Progress): Promise<void> {
  await page.evaluate(
    `new Promise((resolve, reject) => {
      const opening = indexedDB.open('drift-and-hop');
      opening.onupgradeneeded = () => opening.result.createObjectStore('save');
      opening.onsuccess = () => {
        const transaction = opening.result.transaction('save', 'readwrite');
        const store = transaction.objectStore('save');
        store.clear();
        for (const [key, value] of ${JSON.stringify([...entriesOf(progress)])}) store.put(value, key);
        transaction.oncomplete = () => resolve(opening.result.close());
        transaction.onabort = reject;
      };
    })`,
  );
}

/** Loads the game as a returning player with this save would, and goes to the screen. The locale is the page's. */
export async function openScreen(
  page: Page,
  address: string,
  screen: Screen,
  locale = 'en-GB',
): Promise<void> {
  const { game, others = [], place = '', code, press = [], choose, awaits = '.screen', says } = screen;
  const games = (game ? [game, ...others] : others).map((sample, index) =>
    keptGame(
      { id: `game-${index}`, begunOn: '2026-07-03', playedOn: '2026-07-03', isSeen: true },
      dataOf(sample),
    ),
  );
  const base = screen.isFirstVisit ? NEW_PROGRESS : SEEN_IT_ALL;
  const [settings, records] = [
    { ...base.settings, ...screen.settings },
    { ...base.records, ...screen.records },
  ];
  await page.goto(new URL('/host.html', address).href);
  await writeSave(page, { ...base, settings, records, games });
  await page.evaluate(
    (bookmark) => {
      sessionStorage.clear();
      sessionStorage.setItem('drift-and-hop:open-game', bookmark);
    },
    game ? games[0].id : place,
  );
  await page.goto(code ? `${address}#${code}` : address);
  await page.locator('.screen').waitFor();
  for (const name of press) {
    const button = /^[.[]/.test(name)
      ? page.locator(name)
      : page.getByRole('button', { name: translated(name, locale), disabled: false });
    await button.last().dispatchEvent('click');
  }
  if (choose) await page.getByRole('radio', { name: translated(choose, locale) }).dispatchEvent('click');
  await page
    .locator(awaits, { hasText: says && translated(says, locale) })
    .last()
    .waitFor();
  await page.locator('.screen[data-unlaid]').waitFor({ state: 'detached' });
}
