import type { Tone } from '../assets/sounds.ts';

const SILENCE = 0.0001;
/** The ear finds the repeat in a shorter loop of noise. */
const NOISE_SECONDS = 5;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Sounds tones into `output` from the time `start`, live or offline. */
export function synthesise(output: AudioNode, tones: readonly Tone[], start: number): void {
  for (const tone of tones) voice(output, tone, start + (tone.at ?? 0));
}

function voice(output: AudioNode, tone: Tone, start: number): void {
  const { context } = output;
  const { wave, pitch, glideTo, length, attack = 0.006, volume, pan } = tone;
  const end = start + length;
  const source = wave === 'air' ? air(context) : new OscillatorNode(context, { type: wave });
  const tuned =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.value = pitch;
  if (glideTo)
    tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glideTo, start + length * 0.6);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(Math.min(SILENCE, volume / 500), end);
  tuned.connect(envelope);
  const last = pan ? envelope.connect(new StereoPannerNode(context, { pan })) : envelope;
  last.connect(output);
  source.onended = () => last.disconnect();
  // Each puff of air is a different stretch of the noise.
  if (source instanceof OscillatorNode) source.start(start);
  else source.start(start, (start * 7.3) % NOISE_SECONDS);
  source.stop(end);
}

/** White noise, looped. It is the same every time, so renders can be compared. */
export function air(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0, state = 1; index < samples.length; index++) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
      samples[index] = state / 2 ** 31;
    }
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}
