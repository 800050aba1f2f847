import { describe, expect, test } from 'vitest';
import { SOUNDSCAPES } from '../../src/assets/soundscapes.ts';
import { createRandom } from '../../src/logic/random.ts';
import { calls, music, pulse } from '../../src/platform/composer.ts';

const FIVE_MINUTES = 300;

function cuesOf(stream, seconds = FIVE_MINUTES) {
  const cues = [];
  for (let time = 0; time < seconds; time += cues.at(-1).wait) {
    const [tones, wait] = stream.next().value;
    cues.push({ time, tones, wait });
  }
  return cues;
}

/** C, D, E, G or A, to within two cents. */
function isInKey(pitch) {
  const semitones = 12 * Math.log2(pitch / 440) + 69;
  return (
    Math.abs(semitones - Math.round(semitones)) < 0.02 && [0, 2, 4, 7, 9].includes(Math.round(semitones) % 12)
  );
}

describe.each(Object.entries(SOUNDSCAPES))('%s', (name, place) => {
  const tune = cuesOf(music(place, createRandom(name)));

  test('every note is in key, and so is the end of every creature’s call', () => {
    // With overtones left out, whatever has a pitch is a note.
    const plain = { ...place, instrument: (pitch) => place.instrument(pitch).slice(0, 1) };
    const random = createRandom(name);
    const streams = [
      music(plain, random),
      pulse(() => ({ place: plain, level: 1 }), random),
      ...place.calls.map((call) => calls(call, random)),
    ];
    const pitches = streams
      .flatMap((stream) => cuesOf(stream).flatMap(({ tones }) => tones))
      .filter(({ wave }) => wave !== 'air')
      .map(({ pitch, glideTo = pitch }) => glideTo);
    expect(pitches.length).toBeGreaterThan(100);
    expect(pitches.filter((pitch) => !isInKey(pitch))).toEqual([]);
  });

  test('the music rests for a third of the time or more, and time never runs back', () => {
    const long = cuesOf(music(place, createRandom(name)), 3600);
    const resting = long.filter(({ tones }) => tones.length === 0).reduce((sum, { wait }) => sum + wait, 0);
    expect(resting).toBeGreaterThan(1200);
    expect(Math.min(...long.map(({ wait }) => wait))).toBeGreaterThanOrEqual(0);
  });

  test('no stretch of thirty notes comes twice, and a seed gives the same music', () => {
    const notes = tune.flatMap(({ tones }) => tones.slice(0, 1).map(({ pitch }) => Math.round(pitch)));
    const stretches = notes.slice(29).map((_, at) => notes.slice(at, at + 30).join());
    expect(new Set(stretches).size).toBe(stretches.length);
    expect(cuesOf(music(place, createRandom(name)))).toEqual(tune);
    expect(cuesOf(music(place, createRandom('another')))).not.toEqual(tune);
  });
});

test('the pulse quickens and fills out with the streak', () => {
  const [calm, middling, racing] = [0, 0.5, 1].map((level) =>
    cuesOf(
      pulse(() => ({ place: SOUNDSCAPES.noon, level }), createRandom(1)),
      60,
    ),
  );
  const tonesABeat = (cues) => cues.flatMap(({ tones }) => tones).length / cues.length;
  expect([calm, middling, racing].map((cues) => Math.round(30 / cues.at(-1).wait))).toEqual([84, 108, 132]);
  expect(tonesABeat(middling)).toBeGreaterThan(tonesABeat(calm));
  expect(tonesABeat(racing)).toBeGreaterThan(tonesABeat(middling));
});
