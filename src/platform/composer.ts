// Turns a soundscape into endless streams of notes. Pure, so the same seed gives the same music.
import { pitchOf, type Tone } from '../assets/sounds.ts';
import {
  type Call,
  type Chord,
  drum,
  MOTIFS,
  type Motif,
  pad,
  type Soundscape,
} from '../assets/soundscapes.ts';
import type { Random } from '../logic/random.ts';

/** Tones to sound now, and the seconds until the next cue. */
export type Cue = readonly [tones: readonly Tone[], wait: number];
export type Stream = Generator<Cue, never>;

interface Note {
  readonly beat: number;
  readonly tones: readonly Tone[];
}

const BAR = 4;
const OCTAVE = 5;
const REST_SECONDS = [14, 32];
const PULSE_TEMPO = [84, 132];
/** Which of a chord's notes the pulse plays on each half beat, and the level at which that one joins in. */
// biome-ignore format: one bar.
const OSTINATO = [[0, 0], [1, 0.9], [1, 0.5], [2, 0.3], [0, 0.1], [1, 0.9], [2, 0.5], [1, 0.7]];

const along = ([least, most]: number[], share: number): number => least + (most - least) * share;

function played(tones: readonly Tone[], strength: number, pan?: number): Tone[] {
  return tones.map((tone) => ({ ...tone, volume: tone.volume * strength, pan }));
}

/** The nearest step that belongs to the chord, in any octave. */
function resolved(step: number, chord: Chord): number {
  const near = [0, -1, 1].map((offset) => step + offset);
  return near.find((other) => chord.some((note) => (other - note) % OCTAVE === 0)) ?? step;
}

/** A motif over two bars, beginning and ending on their chords. */
function phrase(place: Soundscape, motif: Motif, chords: readonly Chord[], random: Random): Note[] {
  const first = resolved(place.register + random.below(3) - 1, chords[0]);
  const way = random.below(4) === 0 ? -1 : 1;
  let next = 0;
  return motif.flatMap(([offset, beats], index) => {
    const beat = next;
    next += beats;
    const isLast = index === motif.length - 1;
    if (index > 0 && !isLast && random.below(7) === 0) return [];
    const step = isLast
      ? resolved(first + offset * way, chords[Math.floor(beat / BAR)])
      : first + offset * way;
    // No hand is exact, and the first note of a phrase leads.
    const strength = index === 0 ? 1 : along([0.65, 0.9], random.fraction());
    const tones = played(place.instrument(pitchOf(step)), strength, (step - place.register) / 12);
    return [{ beat: beat + random.fraction() * 0.04, tones }];
  });
}

/** Once round a loop of chords: a call, and then its answer. */
function verse(place: Soundscape, motifs: readonly Motif[], isRippling: boolean, random: Random): Note[] {
  const loop = random.pick(place.loops);
  const harmony = loop.flatMap((chord, bar) =>
    chord.map((step, index) =>
      isRippling
        ? { beat: bar * BAR + index, tones: played(place.instrument(pitchOf(step)), 0.45) }
        : { beat: bar * BAR, tones: pad(pitchOf(step), (BAR * 60) / place.tempo) },
    ),
  );
  const tune = motifs.flatMap((motif, half) =>
    phrase(place, motif, loop.slice(half * 2), random).map((note) => ({
      ...note,
      beat: note.beat + half * 2 * BAR,
    })),
  );
  return [...harmony, ...tune].sort((a, b) => a.beat - b.beat);
}

/** A verse or two on one motif, and then a long rest. No motif returns until all have been heard. */
export function* music(place: Soundscape, random: Random): Stream {
  const seconds = 60 / place.tempo;
  yield [[], 2];
  for (;;) {
    for (const theme of random.shuffled(MOTIFS)) {
      const verses = [
        [theme, theme],
        [random.pick(MOTIFS), theme],
      ].slice(0, 1 + random.below(2));
      for (const motifs of verses) {
        const notes = verse(place, motifs, random.below(3) === 0, random);
        for (const [index, { beat, tones }] of notes.entries())
          yield [tones, ((notes[index + 1]?.beat ?? 4 * BAR) - beat) * seconds];
      }
      yield [[], along(REST_SECONDS, random.fraction())];
    }
  }
}

/** Rush's beat, which quickens and fills out as `level` goes from 0 to 1. It follows a change of place in its stride. */
export function* pulse(now: () => { place: Soundscape; level: number }, random: Random): Stream {
  let tempo = PULSE_TEMPO[0];
  for (;;) {
    for (const chord of random.pick(now().place.loops)) {
      for (const [half, [note, joinsAt]] of OSTINATO.entries()) {
        const { place, level } = now();
        tempo += (along(PULSE_TEMPO, level) - tempo) / 4;
        const plucked = level >= joinsAt ? place.instrument(pitchOf(chord[note] + OCTAVE)) : [];
        const damped = plucked.map((tone) => ({
          ...tone,
          attack: 0.008,
          length: Math.min(tone.length, 0.7),
        }));
        yield [[...drum(half % 2 === 0, level), ...played(damped, 0.75)], 30 / tempo];
      }
    }
  }
}

export function* calls([tones, every]: Call, random: Random): Stream {
  yield [[], every * random.fraction()];
  for (;;) yield [tones(random.fraction), every * along([0.4, 1.6], random.fraction())];
}
