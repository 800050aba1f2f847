// Plays both games in Firefox and WebKit, and saves what they showed in screenshots/.
// On Debian: `apt-get install firefox-esr webkit2gtk-driver xvfb`.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { start } from '../../src/logic/pond/index.ts';
import { LEVEL_COUNT } from '../../src/logic/pond/levels.ts';
import { ARROWS } from '../harness/screens.ts';
import { openSite } from '../harness/site.ts';
import { type Driver, until } from './driver.ts';
import { openFirefox } from './firefox.ts';
import { openWebKit } from './webkit.ts';

const SEED = 'étang-42';

async function playBothGames(name: string, driver: Driver, address: string): Promise<void> {
  // A page is out of sight until it is laid out, and WebDriver will not click what it cannot see.
  const shows = (selector: string): Promise<boolean> =>
    driver.evaluate(`!!document.querySelector('${selector}') && !document.querySelector('[data-unlaid]')`);
  const cells = (label: string): Promise<string[]> =>
    driver.evaluate(
      `[...document.querySelectorAll('[aria-label*=", ${label}"]')].map((cell) => cell.dataset.cell)`,
    );
  const photograph = async (screen: string): Promise<void> => {
    // Emulated WebGL is slow to draw its first frame.
    await pause(3000);
    await writeFile(`screenshots/${name}-${screen}.png`, await driver.screenshot());
  };

  await driver.goto(address);
  await until('the menu', () => shows('.menu'));
  await driver.evaluate(
    `(window.faults = [], ['error', 'unhandledrejection'].forEach((type) =>
      addEventListener(type, (event) => faults.push(String(event.message ?? event.reason)))))`,
  );
  await photograph('menu');

  await driver.click('[aria-label=Versus]');
  await until('the choice of game', () => shows('.screen:not(.menu) .primary'));
  await driver.click('.primary');
  for (let round = 1; ; round++) {
    await until('a turn or the results', () => shows('.pressable[role=gridcell], .results'));
    if (await shows('.results')) break;
    if (round === 4) await photograph('dandelion');
    const bare = await cells('bare');
    await driver.click(`[data-cell=${bare[bare.length >> 1]}]`);
  }
  await photograph('dandelion-results');

  await driver.evaluate(`(location.hash = 'pond/${SEED}/1')`);
  for (let level = 1; level <= LEVEL_COUNT; level++) {
    const pond = start(SEED, level);
    await until(`level ${level}`, async () => (await cells('pad')).length === pond.pads.length);
    assert.deepEqual(
      [await cells('frog'), await cells('pad')],
      [[pond.frog], pond.pads],
      `${name}, level ${level}`,
    );
    if (level === LEVEL_COUNT) await photograph('pond');
    for (const direction of pond.route) await driver.press(ARROWS[direction]);
  }
  await until('the results', () => shows('.results'));
  await photograph('pond-results');
  assert.deepEqual(await driver.evaluate('faults'), []);
  console.log(`${name}: both games played, and all ${LEVEL_COUNT} ponds are the same as Node’s.`);
}

await mkdir('screenshots', { recursive: true });
const site = await openSite();
try {
  for (const [name, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
    const driver = await open();
    try {
      await playBothGames(name, driver, site.game);
      // A pond from a link needs later scripts and the worker, which a folder makes hardest.
      await driver.goto(`${site.file}#pond/${SEED}/3`);
      await until('a pond, from a folder', () =>
        driver.evaluate(`!!document.querySelector('[role=gridcell]')`),
      );
      console.log(`${name}: it opens from a folder too.`);
    } finally {
      await driver.close();
    }
  }
} finally {
  await site.close();
}
