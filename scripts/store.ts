// Takes the itch.io page's pictures from the built game, into assets/store/. It needs ffmpeg.
// Name some steps to run only those: `npm run store -- 2-garden covers`. `covers` uses the frames that `film` left.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.ts';
import { openSite } from './harness/site.ts';
import { makeCovers } from './store/covers.ts';
import { Film } from './store/film.ts';
import { filmPanels } from './store/panels.ts';
import { SHOTS } from './store/shots.ts';

const FOLDER = 'assets/store';
const DESKTOP = { width: 1280, height: 720 };

const steps = ['film', 'covers', ...Object.keys(SHOTS)];
const named = process.argv.slice(2);
const unknown = named.find((name) => !steps.includes(name));
if (unknown) throw new Error(`There is no step “${unknown}”. The steps are ${steps.join(', ')}.`);

const site = await openSite();
const studio = { browser: await chromium.launch(launchOptions()), address: site.game };

async function saveShot(name: string): Promise<void> {
  const { screen, framing = DESKTOP, take = (film: Film) => film.photo(400) } = SHOTS[name];
  const film = await Film.open(studio, screen, framing);
  writeFileSync(`${FOLDER}/screenshot-${name}.png`, await take(film));
  await film.close();
}

try {
  for (const step of steps.filter((name) => named.length === 0 || named.includes(name))) {
    if (step === 'film') await filmPanels(studio);
    else if (step === 'covers') await makeCovers(studio.browser, FOLDER);
    else await saveShot(step);
    console.log(`Done: ${step}`);
  }
} finally {
  await studio.browser.close();
  await site.close();
}
