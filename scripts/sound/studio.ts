// Runs in a page: renders sound offline, just as the game would play it, and measures it.
import type { Tone } from '../../src/assets/sounds.ts';
import type { SoundscapeName } from '../../src/assets/soundscapes.ts';
import { Soundtrack } from '../../src/platform/soundtrack.ts';
import { air, synthesise } from '../../src/platform/synth.ts';

const RATE = 44_100;
const TICK_SECONDS = 0.25;

/** The player is here for this long. `pulse` rises to this level, and no place means that the sound rests. */
export interface Stay {
  readonly place: SoundscapeName | null;
  readonly seconds: number;
  readonly pulse?: number;
}

/** `loudest` is the loudest tenth of a second, and `mean` the whole: RMS, in decibels below full scale. */
export interface Levels {
  readonly peak: number;
  readonly loudest: number;
  readonly mean: number;
}

export interface Take {
  readonly ambience: Levels;
  readonly music: Levels;
  readonly both: Levels;
  /** How many audio nodes were connected at each tick. */
  readonly nodes: number[];
}

type Channels = readonly Float32Array[];

/** What was rendered last. */
let tape: Channels = [];

function levelsOf(channels: Channels): Levels {
  const span = RATE / 10;
  const power = (at: number): number => (at < 0 ? 0 : (channels[0][at] ** 2 + channels[1][at] ** 2) / 2);
  let [peak, energy, most, total] = [0, 0, 0, 0];
  for (let at = 0; at < channels[0].length; at++) {
    peak = Math.max(peak, Math.abs(channels[0][at]), Math.abs(channels[1][at]));
    total += power(at);
    energy += power(at) - power(at - span);
    most = Math.max(most, energy);
  }
  return { peak, loudest: 10 * Math.log10(most / span), mean: 10 * Math.log10(total / channels[0].length) };
}

const channelsOf = (buffer: AudioBuffer): Channels =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));

/** Who feeds whom, so that what still reaches the speakers can be counted. */
const feeders = new WeakMap<object, Set<AudioNode>>();
const fed = new WeakMap<AudioNode, object[]>();
const { connect, disconnect } = AudioNode.prototype;
Object.assign(AudioNode.prototype, {
  connect(this: AudioNode, target: object, ...rest: number[]) {
    feeders.set(target, (feeders.get(target) ?? new Set()).add(this));
    fed.set(this, [...(fed.get(this) ?? []), target]);
    return Reflect.apply(connect, this, [target, ...rest]);
  },
  disconnect(this: AudioNode) {
    for (const target of fed.get(this) ?? []) feeders.get(target)?.delete(this);
    Reflect.apply(disconnect, this, []);
  },
});

function nodesBehind(destination: AudioNode): number {
  const found = new Set([destination]);
  for (const node of found) {
    const inputs = node instanceof GainNode ? [node, node.gain] : [node];
    for (const input of inputs) for (const feeder of feeders.get(input) ?? []) found.add(feeder);
  }
  return found.size;
}

/** The ambience comes out on the first two channels, and the music on the other two. */
async function record(stays: readonly Stay[], prepare?: (context: BaseAudioContext) => void) {
  const context = new OfflineAudioContext(4, RATE * stays.reduce((sum, stay) => sum + stay.seconds, 0), RATE);
  const merger = new ChannelMergerNode(context, { numberOfInputs: 4 });
  merger.connect(context.destination);
  const [ambience, music] = [0, 2].map((first) => {
    const stereo = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
    const splitter = stereo.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    for (const side of [0, 1]) splitter.connect(merger, side, first + side);
    return stereo;
  });
  prepare?.(context);
  const track = new Soundtrack(ambience, `${stays[0].place}`, music);
  const nodes: number[] = [];
  let time = 0;
  for (const { place, seconds, pulse } of stays) {
    for (let passed = 0; passed < seconds; passed += TICK_SECONDS, time += TICK_SECONDS) {
      context.suspend(time).then(() => {
        if (place) track.advance(place, pulse === undefined ? null : (pulse * passed) / seconds);
        else track.rest(0.03);
        nodes.push(nodesBehind(context.destination));
        context.resume();
      });
    }
  }
  const channels = channelsOf(await context.startRendering());
  tape = [0, 1].map((side) => channels[side].map((sample, at) => sample + channels[side + 2][at]));
  return { channels, nodes };
}

export async function soundtrack(stays: readonly Stay[]): Promise<Take> {
  const { channels, nodes } = await record(stays);
  return { ambience: levelsOf(channels), music: levelsOf(channels.slice(2)), both: levelsOf(tape), nodes };
}

/**
 * The largest jump in the wave, as a share of full scale. Noise would hide a click, so a hum stands in for it.
 * The eighth difference of a smooth wave is all but nothing, and that of a step is 35 times the step.
 */
export async function largestJump(stays: readonly Stay[]): Promise<number> {
  await record(stays, (context) => {
    const noise = air(context).buffer?.getChannelData(0);
    noise?.set(noise.map((_, at) => 0.3 * Math.sin((2 * Math.PI * 500 * at) / RATE)));
  });
  let most = 0;
  for (const samples of tape) {
    for (let pass = 0; pass < 8; pass++)
      for (let at = samples.length - 1; at > 0; at--) samples[at] -= samples[at - 1];
    for (const sample of samples) most = Math.max(most, Math.abs(sample));
  }
  return most / 35;
}

export async function effect(tones: readonly Tone[]): Promise<Levels> {
  const seconds = Math.max(0.2, ...tones.map(({ at = 0, length }) => at + length));
  const context = new OfflineAudioContext(2, Math.ceil(RATE * seconds), RATE);
  synthesise(context.destination, tones, 0);
  tape = channelsOf(await context.startRendering());
  return levelsOf(tape);
}

/** Downloads what was rendered last, as 16-bit stereo WAV. */
export async function download(): Promise<void> {
  const samples = new Int16Array(tape[0].length * 2).map((_, at) =>
    Math.round(tape[at % 2][at >> 1] * 32_767),
  );
  const bytes = samples.byteLength;
  const format = new Uint32Array([16, (2 << 16) | 1, RATE, RATE * 4, (16 << 16) | 4]);
  const parts = [
    'RIFF',
    new Uint32Array([36 + bytes]),
    'WAVEfmt ',
    format,
    'data',
    new Uint32Array([bytes]),
    samples,
  ];
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(new Blob(parts)),
    download: 'sound.wav',
  }).click();
}
