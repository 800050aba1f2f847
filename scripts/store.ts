// Takes the itch.io page's pictures from the built game, into assets/store/. The animation needs ffmpeg.
import { spawnSync } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';
import { JOURNEY } from '../src/logic/pond/journey/index.ts';
import { newOwn } from '../src/logic/pond/match.ts';
import { launchOptions } from './chromium.ts';
import { Film } from './harness/film.ts';
import { hopsOf, journeyAt, journeyUpTo, matchAfter, runAt } from './harness/games.ts';
import type { Screen } from './harness/screen.ts';
import { ARROWS, openScreen, SCREENS } from './harness/screens.ts';
import { openSite } from './harness/site.ts';
import { PREVIEW } from './package/link-preview.ts';
import { coverPage } from './store/cover.ts';

const FOLDER = 'assets/store';
const FRAME_MS = 50;
/** The link preview may ship in the zip, where it must leave the game under its limit. */
const PREVIEW_QUALITY = 55;

const EXPERT = {
  ...matchAfter({ mode: 'expert', obstacles: ['f4'] }, 0),
  computer: null,
  moves: ['b4', 'S', 'a2', 'SE', 'd7', 'N'],
};

const site = await openSite();
const browser = await chromium.launch(launchOptions());

async function open(
  screen: Screen,
  width: number,
  height: number,
  deviceScaleFactor = 1,
): Promise<{ page: Page; film: Film }> {
  // Nothing moves until the clock is in hand, so every run takes the same pictures.
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    reducedMotion: 'reduce',
  });
  await page.clock.install();
  await openScreen(page, site.game, screen);
  await page.addStyleTag({
    content: '* { outline: none !important } [role=gridcell] { box-shadow: none !important }',
  });
  const film = new Film(page, FRAME_MS);
  await film.freeze();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.waitForTimeout(500);
  await page.clock.runFor(700);
  return { page, film };
}

async function save(page: Page, name: string, afterMs = 0): Promise<void> {
  await page.clock.runFor(afterMs);
  await page.screenshot({ path: `${FOLDER}/${name}.png` });
  await page.close();
}

async function saveCover(width: number, height: number, path: string, quality?: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(coverPage(width, height));
  await page.screenshot({ path, quality });
  await page.close();
}

await saveCover(630, 500, `${FOLDER}/cover.png`);
await saveCover(PREVIEW.width, PREVIEW.height, `${FOLDER}/${PREVIEW.file}`, PREVIEW_QUALITY);

const river = { others: [journeyAt(3, 4)], records: journeyUpTo(20), press: ['Journey'] };
await save((await open(river, 1280, 720)).page, 'screenshot-1-journey', 1500);

const gust = await open({ game: { ...EXPERT, moves: [...EXPERT.moves, 'c1'] } }, 1280, 720);
await gust.page.keyboard.press('Numpad6');
await save(gust.page, 'screenshot-2-gust', 430);

await save(
  (await open({ game: journeyAt(6, 6, 0), records: journeyUpTo(45) }, 1280, 720)).page,
  'screenshot-3-pieces',
  1500,
);
await save((await open(SCREENS['pond-pencil'], 1280, 720)).page, 'screenshot-4-pencil');
await save((await open(SCREENS['acted-out'], 1280, 720)).page, 'screenshot-5-explanation');
const drawing = newOwn(JOURNEY[5].ponds[0].rows, 'Turtle Cove');
await save((await open({ ...SCREENS.editor, game: drawing }, 1280, 720)).page, 'screenshot-6-editor');
await save((await open(SCREENS.normal, 390, 844, 2)).page, 'screenshot-7-phone');

const meadow = await open({ game: EXPERT }, 960, 540);
for (const [cell, wind] of [
  ['c1', 'Numpad6'],
  ['g4', 'Numpad9'],
]) {
  await meadow.page.locator(`[data-cell=${cell}]`).dispatchEvent('click');
  await meadow.film.shoot(600);
  await meadow.page.keyboard.press(wind);
  await meadow.film.shoot(1200);
  if (await meadow.page.locator('[data-tone=warning]').count())
    throw new Error(`${cell} or its gust was refused.`);
}
const pond = await open({ game: runAt(3) }, 960, 540);
for (const direction of hopsOf('summer', 3)) {
  await pond.page.keyboard.press(ARROWS[direction]);
  await pond.film.shoot(350);
}
await pond.film.shoot(1300);
await browser.close();
await site.close();

const filters =
  'scale=600:-1:flags=lanczos,split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none';
const options = [
  '-y',
  '-v',
  'error',
  '-f',
  'image2pipe',
  '-framerate',
  `${1000 / FRAME_MS}`,
  '-i',
  '-',
  '-vf',
  filters,
];
const input = Buffer.concat([...meadow.film.frames, ...pond.film.frames]);
const { status, stderr } = spawnSync('ffmpeg', [...options, `${FOLDER}/animation.gif`], { input });
if (status !== 0) throw new Error(`The animation needs ffmpeg on PATH. ${stderr ?? ''}`);
console.log(`Wrote the cover, the screenshots and the animation to ${FOLDER}/.`);
