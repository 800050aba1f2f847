// Sets the two filmed panels side by side under the title: the covers, the link preview and the README's animation.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { PREVIEW } from '../package/link-preview.ts';
import { FRAME_MS } from './film.ts';
import { FRAMES, PANEL } from './panels.ts';

/** A picture's size, and how much of each panel's middle it shows. */
interface Cut {
  readonly width: number;
  readonly height: number;
  readonly garden: number;
  readonly pond: number;
}

const COVER: Cut = { width: 630, height: 500, garden: 290, pond: 340 };
const WIDE: Cut = { ...PREVIEW, garden: PANEL.width, pond: PANEL.width };
const HOOK = 'Land on every lily pad. <b>Each one sinks behind you.</b>';
/** The frog is in the air, and the first flower shows where its seeds will go. */
const POSTER_FRAME = 26;
const MOST_BYTES = 3_000_000;
/** Of red, green and blue together. */
const UNSEEN_CHANGE = 24;
/** A frame in which this share of the pixels changes is a new scene. */
const CUT_SHARE = 0.15;
const RGB = ['-f', 'rawvideo', '-pix_fmt', 'rgb24'];

function dataOf(path: string, type: string): string {
  return `data:${type};base64,${readFileSync(path).toString('base64')}`;
}

/** The title, the hook and the seam between the panels, on a clear page. */
function lettering({ garden }: Cut): string {
  const font = 'node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2';
  return `<style>
    @font-face { font-family: Fredoka; font-weight: 300 700; src: url(${dataOf(font, 'font/woff2')}) }
    body > * { position: fixed; margin: 0 }
    div { inset: 0 auto 0 ${garden - 3}px; width: 6px; background: #fffaf0; box-shadow: 0 0 8px #0b2a3088 }
    img { top: 2px; left: calc(50% - 205px); width: 410px; filter: drop-shadow(0 3px 4px #0b2a3066) }
    p { inset: auto 0 0; border-top: 4px solid #fffaf0; background: #12343c; color: #fffaf0;
      font: 600 25px/48px Fredoka; text-align: center; white-space: nowrap }
    b { color: #ffc933; font-weight: inherit }
  </style><div></div><img src="${dataOf('src/assets/art/title.svg', 'image/svg+xml')}"><p>${HOOK}</p>`;
}

/** For the stills: the hops made by the poster frame, as a dotted line. It is in the pond panel's pixels. */
function trail({ garden, pond }: Cut): string {
  const left = garden - (PANEL.width - pond) / 2;
  return `<svg style="top: 0; left: ${left}px" width="${PANEL.width}" height="${PANEL.height}" fill="#ffc933">
    <path d="M302 189Q238 112 174 189V254" fill="none" stroke="#ffc933" stroke-width="6" stroke-linecap="round"
      stroke-dasharray="0 11"/>
    <circle cx="302" cy="189" r="8"/><circle cx="174" cy="189" r="8"/></svg>`;
}

function ffmpeg(input: Buffer, ...options: string[]): Buffer {
  const { status, stdout, stderr, error } = spawnSync('ffmpeg', ['-y', '-v', 'error', ...options], {
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status !== 0) throw new Error(`ffmpeg failed. Is it on PATH? ${stderr ?? error}`);
  return stdout;
}

/** Every frame of the lettered panels, as RGB. */
async function framesOf(browser: Browser, cut: Cut, marks = ''): Promise<Buffer[]> {
  const page = await browser.newPage({ viewport: { width: cut.garden + cut.pond, height: PANEL.height } });
  await page.setContent(lettering(cut) + marks);
  const letters = await page.screenshot({ omitBackground: true });
  await page.close();
  const inputs = [`${FRAMES}/garden-%d.png`, `${FRAMES}/pond-%d.png`, '-'].flatMap((path) => ['-i', path]);
  const graph = `[0]crop=${cut.garden}:ih[garden];[1]crop=${cut.pond}:ih[pond];[garden][pond]hstack[both];
    [both][2]overlay=format=rgb,scale=${cut.width}:${cut.height}:flags=lanczos`;
  const film = ffmpeg(letters, ...inputs, '-filter_complex', graph, ...RGB, '-');
  const size = 3 * cut.width * cut.height;
  return Array.from({ length: film.length / size }, (_, index) =>
    film.subarray(index * size, (index + 1) * size),
  );
}

function save(frames: Buffer[], { width, height }: Cut, path: string, ...options: string[]): void {
  const format = [...RGB, '-video_size', `${width}x${height}`, '-framerate', `${1000 / FRAME_MS}`];
  ffmpeg(Buffer.concat(frames), ...format, '-i', '-', ...options, path);
  if (statSync(path).size > MOST_BYTES) throw new Error(`${path} is over 3 MB.`);
}

/** A GIF pays for each pixel that changes, and the slow light on the water changes them all a little. */
function steady(before: Buffer, frame: Buffer): Buffer {
  const steadied = Buffer.from(frame);
  let changed = 0;
  for (let at = 0; at < frame.length; at += 3) {
    let change = 0;
    for (let channel = at; channel < at + 3; channel++) change += Math.abs(frame[channel] - before[channel]);
    if (change > UNSEEN_CHANGE) changed += 3;
    else for (let channel = at; channel < at + 3; channel++) steadied[channel] = before[channel];
  }
  // After a cut, kept pixels would be a ghost of the scene before.
  return changed > CUT_SHARE * frame.length ? frame : steadied;
}

function saveLoop(frames: Buffer[], cut: Cut, path: string): void {
  // The loop starts at the poster, for wherever a GIF is shown still.
  const loop = [...frames.slice(POSTER_FRAME), ...frames.slice(0, POSTER_FRAME)];
  for (let index = 1; index < loop.length; index++) loop[index] = steady(loop[index - 1], loop[index]);
  save(loop, cut, path, '-vf', 'split[a][b];[a]palettegen=192[colours];[b][colours]paletteuse=dither=none');
}

export async function makeCovers(browser: Browser, folder: string): Promise<void> {
  const poster = async (cut: Cut) => [(await framesOf(browser, cut, trail(cut)))[POSTER_FRAME]];
  save(await poster(COVER), COVER, `${folder}/cover.png`);
  saveLoop(await framesOf(browser, COVER), COVER, `${folder}/cover.gif`);
  save(await poster(WIDE), WIDE, `${folder}/${PREVIEW.file}`, '-q:v', '4');
  saveLoop(await framesOf(browser, WIDE), WIDE, `${folder}/animation.gif`);
}
