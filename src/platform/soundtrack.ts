import { type Bed, SOUNDSCAPES, type Soundscape, type SoundscapeName } from '../assets/soundscapes.ts';
import { createRandom, type Random, type Seed } from '../logic/random.ts';
import { calls, music, pulse, type Stream } from './composer.ts';
import { air, synthesise } from './synth.ts';

/** Tones are handed to the audio clock this far ahead, so a busy page does not make them late. */
const AHEAD_SECONDS = 0.8;
/** A fade's time constant: it is all but over after four of these, and silent after ten. */
const FADE_SECONDS = 0.7;
const ECHOES = [
  { seconds: 0.31, pan: -0.7 },
  { seconds: 0.43, pan: 0.7 },
];

/** Streams and beds that fade in and out together. */
class Layer {
  private readonly gain: GainNode;
  private readonly parts: { readonly stream: Stream; next: number }[];
  private readonly sources: AudioScheduledSourceNode[] = [];

  constructor(output: AudioNode, streams: readonly Stream[]) {
    const { context } = output;
    this.gain = new GainNode(context, { gain: 0 });
    this.gain.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    this.gain.connect(output);
    this.parts = streams.map((stream) => ({ stream, next: context.currentTime + 0.1 }));
  }

  /** Two slow waves out of step sway it, and its noise runs at a speed of its own, so it never comes round again. */
  addBed({ filter, pitch, volume, sway, depth }: Bed, random: Random): void {
    const { context } = this.gain;
    for (const pan of [-0.7, 0.7]) {
      const noise = air(context);
      noise.playbackRate.value = 0.8 + 0.2 * random.fraction();
      const level = new GainNode(context, { gain: volume });
      const tuned = new BiquadFilterNode(context, { type: filter, frequency: pitch, Q: 0.7 });
      noise.connect(tuned).connect(level).connect(new StereoPannerNode(context, { pan })).connect(this.gain);
      const swell = new GainNode(context, { gain: (volume * depth) / 2 });
      swell.connect(level.gain);
      const waves = [0.55, 1.1].map(
        (times) => new OscillatorNode(context, { frequency: sway * (times + 0.3 * random.fraction()) }),
      );
      for (const wave of waves) wave.connect(swell);
      for (const wave of waves) wave.start();
      noise.start(0, random.fraction() * (noise.buffer?.duration ?? 0));
      this.sources.push(noise, ...waves);
    }
  }

  advance(): void {
    const now = this.gain.context.currentTime;
    for (const part of this.parts) {
      // After a stall the stream carries on from here, rather than sounding all that it missed.
      part.next = Math.max(part.next, now + 0.03);
      while (part.next < now + AHEAD_SECONDS) {
        const [tones, wait] = part.stream.next().value;
        synthesise(this.gain, tones, part.next);
        part.next += wait;
      }
    }
  }

  end(fade = FADE_SECONDS): void {
    const { context } = this.gain;
    this.gain.gain.setTargetAtTime(0, context.currentTime, fade);
    // The audio clock tells when the fade is over, offline too.
    const clock = new ConstantSourceNode(context, { offset: 0 });
    clock.connect(this.gain);
    clock.onended = () => this.gain.disconnect();
    clock.start();
    for (const source of [clock, ...this.sources]) source.stop(context.currentTime + 10 * fade);
  }
}

/** Two dulled echoes that feed each other: room enough for sparse notes, at a fraction of a reverb's cost. */
function withEchoes(output: AudioNode): AudioNode {
  const { context } = output;
  const input = new GainNode(context);
  input.connect(output);
  const [left, right] = ECHOES.map(({ seconds, pan }) => {
    const delay = new DelayNode(context, { delayTime: seconds });
    const dulled = new BiquadFilterNode(context, { frequency: 1800, Q: -3 });
    const echo = input
      .connect(delay)
      .connect(dulled)
      .connect(new GainNode(context, { gain: 0.24 }));
    echo.connect(new StereoPannerNode(context, { pan })).connect(output);
    return { delay, echo };
  });
  left.echo.connect(right.delay);
  right.echo.connect(left.delay);
  return input;
}

/** A place's ambience and music, live or offline. It has no clock: call `advance` a few times a second. */
export class Soundtrack {
  private readonly random: Random;
  private readonly hall: AudioNode;
  private place: Soundscape | null = null;
  private level: number | null = null;
  private ambience: Layer | null = null;
  private tune: Layer | null = null;

  /** The music may have an output of its own, to be measured alone. */
  constructor(
    private readonly output: AudioNode,
    seed: Seed,
    musicOutput = output,
  ) {
    this.random = createRandom('soundtrack', seed);
    this.hall = withEchoes(musicOutput);
  }

  /** Cross-fades to whatever has changed. `level` is that of Rush's pulse, which plays in place of the music. */
  advance(name: SoundscapeName, level: number | null): void {
    const { random } = this;
    const place = SOUNDSCAPES[name];
    const hasMoved = place !== this.place;
    const isNewTune = level === null ? hasMoved || this.level !== null : !this.tune || this.level === null;
    // A pulse stops with the clock, and does not linger.
    if (isNewTune) this.tune?.end(this.level === null ? FADE_SECONDS : 0.15);
    this.place = place;
    this.level = level;
    if (hasMoved) {
      this.ambience?.end();
      this.ambience = new Layer(
        this.output,
        place.calls.map((call) => calls(call, random)),
      );
      for (const bed of place.beds) this.ambience.addBed(bed, random);
    }
    if (isNewTune) {
      const now = () => ({ place: this.place ?? place, level: this.level ?? 0 });
      this.tune = new Layer(this.hall, [level === null ? music(place, random) : pulse(now, random)]);
    }
    this.ambience?.advance();
    this.tune?.advance();
  }

  /** Fades out, with this time constant in seconds. The next `advance` begins afresh. */
  rest(fade: number): void {
    this.ambience?.end(fade);
    this.tune?.end(fade);
    this.ambience = this.tune = this.place = this.level = null;
  }
}
