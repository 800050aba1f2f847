// What each place sounds like. Notes are steps of the effects' scale: 0 is middle C, and 5 the C above.
import { pitchOf, type Tone } from './sounds.ts';

/** From 0 up to 1. */
type Chance = () => number;

/** Noise that never stops, filtered around a pitch. It swells and sinks by `depth` of its volume, about `sway` times a second. */
export interface Bed {
  readonly filter: 'lowpass' | 'bandpass';
  readonly pitch: number;
  readonly volume: number;
  readonly sway: number;
  readonly depth: number;
}

/** Something heard now and then, `every` so many seconds on average, and never the same twice. */
export type Call = readonly [tones: (chance: Chance) => Tone[], every: number];
export type Instrument = (pitch: number) => Tone[];
/** From the bass up. */
export type Chord = readonly number[];
/** Each note is steps from the first, and then its length in beats. */
export type Motif = readonly (readonly [step: number, beats: number])[];

export interface Soundscape {
  readonly beds: readonly Bed[];
  readonly calls: readonly Call[];
  readonly instrument: Instrument;
  /** Beats a minute. */
  readonly tempo: number;
  /** The step that its tunes keep near. */
  readonly register: number;
  /** Four chords each, a bar to a chord. */
  readonly loops: readonly (readonly Chord[])[];
}

/** None lasts more than six of its two bars' eight beats, so each leaves room to breathe. */
// biome-ignore format: a motif to a line.
export const MOTIFS: readonly Motif[] = [
  [[0, 1], [1, 1], [2, 2], [1, 1], [0, 1]],
  [[0, 1.5], [-1, 0.5], [-2, 2], [-1, 2]],
  [[0, 0.5], [1, 0.5], [3, 2], [2, 1], [1, 2]],
  [[0, 2], [2, 1], [1, 1], [-1, 2]],
  [[0, 1], [0, 0.5], [1, 0.5], [0, 2], [-2, 2]],
  [[0, 0.5], [-1, 0.5], [0, 1], [2, 2], [3, 0.5], [2, 1.5]],
  [[0, 3], [-1, 0.5], [-2, 0.5], [-3, 2]],
  [[0, 1], [-2, 1], [-1, 1], [1, 1], [0, 2]],
];

const C = [-5, -2, 2];
const C_OVER_E = [-3, 0, 3];
const A_MINOR = [-6, -3, 0];
const D_OPEN = [-4, -1, 1];
const G_OPEN = [-7, -2, 1];

const SUNNY = [
  [C, A_MINOR, G_OPEN, C],
  [C, C_OVER_E, D_OPEN, G_OPEN],
  [A_MINOR, G_OPEN, C_OVER_E, C],
];
const WISTFUL = [
  [A_MINOR, C_OVER_E, D_OPEN, A_MINOR],
  [A_MINOR, G_OPEN, C, C_OVER_E],
  [D_OPEN, C, G_OPEN, A_MINOR],
];
const FLOATING = [
  [D_OPEN, G_OPEN, D_OPEN, C],
  [G_OPEN, A_MINOR, D_OPEN, G_OPEN],
  [C_OVER_E, D_OPEN, C_OVER_E, C],
];

/** Sines, each a multiple of the note's pitch with a volume and a length. */
function struck(attack: number, ...partials: [times: number, volume: number, length: number][]): Instrument {
  return (pitch) =>
    partials.map(([times, volume, length]) => ({
      wave: 'sine',
      pitch: pitch * times,
      attack,
      length,
      volume,
    }));
}

const KALIMBA = struck(0.005, [1, 0.04, 2.2], [2, 0.004, 0.8], [6, 0.004, 0.12]);
const MARIMBA = struck(0.004, [1, 0.046, 1.2], [4, 0.009, 0.25]);
const MUSIC_BOX = struck(0.004, [1, 0.028, 3.2], [2, 0.008, 1.4], [4, 0.004, 0.6]);
const FELT_PIANO = struck(0.015, [1, 0.033, 3.6], [2, 0.012, 2], [3, 0.004, 1], [4, 0.002, 0.6]);
const GLASS = struck(0.09, [1, 0.027, 4.5], [1.003, 0.007, 4.5], [4, 0.0015, 1.5]);
const HARP: Instrument = (pitch) => [
  { wave: 'triangle', pitch, length: 2.4, volume: 0.042 },
  { wave: 'sine', pitch: pitch * 2, length: 0.9, volume: 0.01 },
];
const FLUTE: Instrument = (pitch) => [
  ...struck(0.16, [1, 0.028, 2.8], [2, 0.004, 2], [3, 0.002, 1.4])(pitch),
  { wave: 'air', pitch: pitch * 3, attack: 0.06, length: 0.5, volume: 0.008 },
];

/** Holds a chord's note under the tune, for a bar of this many seconds. */
export function pad(pitch: number, bar: number): Tone[] {
  return [{ wave: 'triangle', pitch, attack: bar * 0.3, length: bar * 2.4, volume: 0.011 }];
}

/** Half a beat of Rush's pulse: a soft drum on the beat, and a shaker between that grows with `level`. */
export function drum(isOnBeat: boolean, level: number): Tone[] {
  if (!isOnBeat)
    return [{ wave: 'air', pitch: 6000, attack: 0.012, length: 0.1, volume: 0.006 + 0.025 * level }];
  return [{ wave: 'triangle', pitch: pitchOf(-2), glideTo: pitchOf(-7), length: 0.22, volume: 0.06 }];
}

const between = (chance: Chance, least: number, most: number): number => least + chance() * (most - least);
const stepIn = (chance: Chance, least: number, most: number): number =>
  pitchOf(Math.floor(between(chance, least, most + 1)));

/** A few of a tone, `gap` seconds apart, from one spot. */
function several(chance: Chance, most: number, gap: number, tone: (index: number) => Tone): Tone[] {
  const pan = between(chance, -0.8, 0.8);
  const nearness = between(chance, 0.4, 1);
  return Array.from({ length: Math.ceil(between(chance, most / 3, most)) }, (_, index) => {
    const made = tone(index);
    return { ...made, at: index * gap, pan, volume: made.volume * nearness };
  });
}

/** A sine that slides to its pitch from `from` times that. */
function chirp(pitch: number, from: number, length: number, volume: number, attack = 0.012): Tone {
  return { wave: 'sine', pitch: pitch * from, glideTo: pitch, attack, length, volume };
}

const warbler = (chance: Chance): Tone[] =>
  several(chance, 7, between(chance, 0.09, 0.15), () =>
    chirp(stepIn(chance, 16, 19), chance() < 0.5 ? 0.8 : 1.2, 0.12, 0.02),
  );
const finch = (chance: Chance): Tone[] =>
  several(chance, 6, 0.24, (index) => chirp(pitchOf(index % 2 ? 17 : 19), 1.15, 0.2, 0.015, 0.03));
const dove = (chance: Chance): Tone[] =>
  several(chance, 4, 0.5, (index) => chirp(pitchOf(index === 1 ? 4 : 3), 1.06, 0.7, 0.019, 0.1));
const owl = (chance: Chance): Tone[] => several(chance, 3, 0.7, () => chirp(pitchOf(2), 1.08, 1, 0.02, 0.09));
const gull = (chance: Chance): Tone[] =>
  several(chance, 5, 0.36, () => ({ ...chirp(pitchOf(11), 1.35, 0.5, 0.012, 0.05), wave: 'triangle' }));
const frog = (chance: Chance): Tone[] =>
  several(chance, 9, 0.045, () => ({ ...chirp(pitchOf(-1), 0.8, 0.05, 0.037, 0.006), wave: 'triangle' }));
const bee = (chance: Chance): Tone[] =>
  several(chance, 1, 0, () => ({ ...chirp(pitchOf(-1), 1.04, 4, 0.012, 1.2), wave: 'triangle' }));
const bubble = (chance: Chance): Tone[] =>
  several(chance, 3, between(chance, 0.04, 0.11), () =>
    chirp(stepIn(chance, 7, 14), 0.6, 0.07, 0.019, 0.006),
  );
const drip = (chance: Chance): Tone[] =>
  several(chance, 1, 0, () => chirp(stepIn(chance, 10, 16), 0.65, 0.09, 0.027, 0.004));
const icicle = (chance: Chance): Tone[] =>
  several(chance, 4, between(chance, 0.08, 0.2), () => chirp(stepIn(chance, 15, 19), 1, 0.9, 0.01, 0.004));
const patter = (chance: Chance): Tone[] =>
  several(chance, 2, between(chance, 0.03, 0.12), () => ({
    wave: 'air',
    pitch: between(chance, 1500, 5000),
    attack: 0.003,
    length: 0.05,
    volume: 0.037,
  }));
const leaves = (chance: Chance): Tone[] =>
  several(chance, 1, 0, () => ({
    wave: 'air',
    pitch: 2400,
    glideTo: between(chance, 2800, 4200),
    attack: 1.6,
    length: 6,
    volume: 0.018,
  }));
const gust = (chance: Chance): Tone[] =>
  several(chance, 1, 0, () => ({
    wave: 'air',
    pitch: 300,
    glideTo: between(chance, 500, 1000),
    attack: 2.2,
    length: 9,
    volume: 0.09,
  }));
const wave = (chance: Chance): Tone[] =>
  several(chance, 1, 0, () => ({
    wave: 'air',
    pitch: 350,
    glideTo: between(chance, 1200, 1900),
    attack: 2,
    length: 10,
    volume: 0.083,
  }));

/** Each cricket keeps its own pitch and its own spot. */
function cricket(step: number, pan: number): Call[0] {
  return (chance) =>
    several(chance, 5, 0.05, () => chirp(pitchOf(step), 1, 0.05, 0.012, 0.01)).map((tone) => ({
      ...tone,
      pan,
    }));
}

const AIR: Bed = { filter: 'lowpass', pitch: 420, volume: 0.034, sway: 0.06, depth: 0.6 };
const STILL_AIR: Bed = { ...AIR, pitch: 280, volume: 0.026 };
const BREEZE: Bed = { filter: 'bandpass', pitch: 900, volume: 0.016, sway: 0.09, depth: 0.9 };
const LAPPING: Bed = { filter: 'lowpass', pitch: 850, volume: 0.016, sway: 0.33, depth: 0.8 };
const STREAM: Bed = { filter: 'bandpass', pitch: 1100, volume: 0.022, sway: 2.3, depth: 0.3 };
const RAIN: Bed = { filter: 'bandpass', pitch: 2800, volume: 0.017, sway: 0.05, depth: 0.25 };
const CRICKETS: Call[] = [
  [cricket(20, -0.6), 1.3],
  [cricket(19, 0.7), 2.1],
];

function place(
  instrument: Instrument,
  tempo: number,
  register: number,
  loops: Soundscape['loops'],
  beds: Bed[],
  calls: Call[],
): Soundscape {
  return { instrument, tempo, register, loops, beds, calls };
}

// biome-ignore format: a place to a line.
export const SOUNDSCAPES = {
  home: place(KALIMBA, 72, 6, SUNNY, [AIR, LAPPING], [[warbler, 11], [bubble, 7], [frog, 25]]),
  meadow: place(HARP, 64, 6, SUNNY, [AIR, BREEZE], [[warbler, 14], [leaves, 13], [bee, 35]]),
  dawn: place(FLUTE, 56, 7, FLOATING, [STILL_AIR, LAPPING], [[warbler, 7], [finch, 13], [dove, 27]]),
  brook: place(MARIMBA, 78, 5, SUNNY, [STILL_AIR, STREAM], [[bubble, 0.45], [finch, 22]]),
  noon: place(KALIMBA, 80, 8, SUNNY, [BREEZE, LAPPING], [[bee, 17], [warbler, 15], [bubble, 9]]),
  rain: place(FELT_PIANO, 54, 5, WISTFUL, [STILL_AIR, RAIN], [[patter, 0.3], [drip, 1.4], [frog, 19]]),
  dusk: place(HARP, 52, 4, WISTFUL, [STILL_AIR], [[wave, 7], [gull, 29]]),
  night: place(MUSIC_BOX, 50, 9, WISTFUL, [STILL_AIR], [...CRICKETS, [frog, 15], [owl, 37]]),
  frost: place(GLASS, 44, 9, WISTFUL, [STILL_AIR, BREEZE], [[icicle, 9], [gust, 19], [owl, 31]]),
  spring: place(HARP, 74, 8, SUNNY, [AIR], [[warbler, 7], [finch, 15], [leaves, 21]]),
  hillside: place(FLUTE, 62, 6, SUNNY, [AIR, BREEZE], [[gust, 17], [finch, 17]]),
  park: place(MARIMBA, 70, 7, SUNNY, [AIR], [[leaves, 10], [dove, 19], [bee, 16], [warbler, 19]]),
  orchard: place(FELT_PIANO, 60, 7, FLOATING, [AIR], [[drip, 1.7], [leaves, 16], [finch, 19]]),
  evening: place(MUSIC_BOX, 58, 7, FLOATING, [STILL_AIR], [...CRICKETS, [leaves, 23]]),
  cliff: place(GLASS, 48, 6, FLOATING, [AIR, BREEZE], [[gust, 8], [wave, 15], [gull, 21]]),
};

export type SoundscapeName = keyof typeof SOUNDSCAPES;
