// Writes the game's sound to sounds/ as WAV files, and prints its levels: `npm run sounds`, or `npm run sounds -- rain 60`.
import { chromium } from '@playwright/test';
import { SOUNDSCAPES, type SoundscapeName } from '../src/assets/soundscapes.ts';
import { printTable } from './bench/figures.ts';
import { launchOptions } from './chromium.ts';
import { EVERY_EFFECT, openStudio } from './sound/open-studio.ts';
import type { Stay } from './sound/studio.ts';

const PLACES = Object.keys(SOUNDSCAPES) as SoundscapeName[];
const LONGEST_SECONDS = 600;
const isNumber = (word: string): boolean => /^[1-9]\d*$/.test(word);
const words = process.argv.slice(2);
const seconds = Number(words.find(isNumber) ?? 300);
const asked = words.filter((word) => !isNumber(word));

const TAKES: Record<string, Stay[]> = {
  ...Object.fromEntries(PLACES.map((place) => [place, [{ place, seconds }]])),
  rush: [{ place: 'noon', seconds, pulse: 1 }],
  tour: PLACES.map((place) => ({ place, seconds: Math.ceil(seconds / PLACES.length) })),
};
const names = [...Object.keys(TAKES), 'effects'];
if (asked.some((name) => !names.includes(name)) || seconds > LONGEST_SECONDS) {
  console.error(`Give up to ${LONGEST_SECONDS} seconds, and any of: ${names.join(', ')}.`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions());
const rows = [];
for (const name of asked.length > 0 ? asked : names) {
  const page = await browser.newPage();
  const studio = await openStudio(page);
  if (name === 'effects') {
    const spaced = Object.values(EVERY_EFFECT).flatMap((tones, index) =>
      tones.map((tone) => ({ ...tone, at: (tone.at ?? 0) + index * 2 })),
    );
    await studio.effect(spaced);
  } else {
    const { both, music, ambience, nodes } = await studio.soundtrack(TAKES[name]);
    const half = nodes.length >> 1;
    rows.push({
      Place: name,
      Peak: both.peak.toFixed(2),
      'Music, loudest dB': music.loudest.toFixed(0),
      'Music, mean dB': music.mean.toFixed(0),
      'Ambience, loudest dB': ambience.loudest.toFixed(0),
      'Ambience, mean dB': ambience.mean.toFixed(0),
      'Most nodes, by halves': `${Math.max(...nodes.slice(0, half))}, ${Math.max(...nodes.slice(half))}`,
    });
  }
  const [file] = await Promise.all([page.waitForEvent('download'), studio.download()]);
  await file.saveAs(`sounds/${name}.wav`);
  console.log(`sounds/${name}.wav`);
  await page.close();
}
await browser.close();
if (rows.length > 0) printTable(`${seconds} seconds of each, at full volume`, rows);
