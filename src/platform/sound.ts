import type { Tone } from '../assets/sounds.ts';
import type { SoundscapeName } from '../assets/soundscapes.ts';
import { Chores } from './chores.ts';
import type { Soundtrack } from './soundtrack.ts';
import { synthesise } from './synth.ts';

interface Volumes {
  readonly muted: boolean;
  /** Each from 0 to 100. */
  readonly volume: number;
  readonly musicVolume: number;
}

const SOON_MS = 100;
const TICK_MS = 250;
const IDLE_MS = 180_000;
/** Time constants, in seconds: of a change that must be prompt but not click, and of drifting off. */
const PROMPT = 0.03;
const DRIFTING = 4;

/** Squared, so that equal steps of a slider sound roughly equal. */
const gainOf = (volume: number): number => (volume / 100) ** 2;

/**
 * Plays effects, and under them the place that the player is in. It keeps its own timer, and never wakes the drawing.
 * A missing or interrupted audio device only ever means silence.
 */
export class Sound {
  private context: AudioContext | null = null;
  private effects: GainNode | null = null;
  private music: { readonly output: GainNode; readonly track: Soundtrack; gain: number } | null = null;
  private Track: typeof Soundtrack | null = null;
  private place: SoundscapeName = 'home';
  private pulse: number | null = null;
  private heardAt = 0;
  private timer = 0;
  private readonly later = new Chores();

  constructor(private readonly settings: () => Volumes) {
    const options = { capture: true, passive: true };
    // Browsers start audio only within a gesture, and stop it for calls and other apps.
    for (const type of ['pointerup', 'touchend', 'keydown'])
      addEventListener(type, () => this.revive(), options);
    addEventListener('pointermove', () => this.stir(), options);
    document.addEventListener('visibilitychange', () => this.followVisibility());
  }

  play(tones: readonly Tone[], delayMs = 0): void {
    if (this.settings().muted || document.hidden) return;
    if (navigator.userActivation?.isActive) this.revive();
    else this.stir();
    const { context } = this;
    // Tones queued on a stopped clock would all sound at once when it restarts.
    if (!context || (context.state !== 'running' && context.currentTime > 0)) return;
    const start = context.currentTime + delayMs / 1000;
    this.attempt(() => {
      const effects = this.effects ?? new GainNode(context);
      this.effects = effects;
      effects.gain.value = gainOf(this.settings().volume);
      effects.connect(context.destination);
      // What is not due yet need not hold up the move, and may be hushed meanwhile.
      if (delayMs < SOON_MS) synthesise(effects, tones, start);
      else
        this.later.add(
          () => this.effects === effects && this.attempt(() => synthesise(effects, tones, start)),
        );
    });
  }

  /** Cuts off whatever effects are sounding or still to come. */
  hush(): void {
    const { effects } = this;
    this.effects = null;
    effects?.gain.setTargetAtTime(0, effects.context.currentTime, PROMPT / 3);
    if (effects) setTimeout(() => effects.disconnect(), TICK_MS);
  }

  /** Says where the player is. The ambience and the music cross-fade to it. */
  visit(place: SoundscapeName): void {
    this.place = place;
  }

  /** Rush's pulse, from 0 for calm to 1. Null brings back the music. */
  setPulse(level: number | null): void {
    this.pulse = level === null ? null : Math.min(1, Math.max(0, level));
  }

  /** Call when the settings may have changed. */
  followSettings(): void {
    if (this.settings().muted) this.hush();
    else if (!this.context && navigator.userActivation?.hasBeenActive && this.heardAt > 0) this.revive();
    this.tickSoon();
  }

  private stir(): void {
    this.heardAt = performance.now();
    if (!this.timer) this.tickSoon();
  }

  /** In a task of its own, so that it holds up no move. */
  private tickSoon(delay = 0): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      this.attempt(() => this.tick());
    }, delay);
  }

  private tick(): void {
    const { context, Track } = this;
    const { muted, musicVolume } = this.settings();
    const gain = muted || document.hidden ? 0 : gainOf(musicVolume);
    const isIdle = performance.now() - this.heardAt > IDLE_MS;
    if (this.music && gain !== this.music.gain) {
      this.music.gain = gain;
      this.music.output.gain.setTargetAtTime(gain, this.music.output.context.currentTime, PROMPT);
    }
    if (!context || gain === 0 || isIdle) {
      this.music?.track.rest(gain === 0 ? PROMPT : DRIFTING);
      return;
    }
    this.tickSoon(TICK_MS);
    if (!Track) this.fetchSoundtrack();
    if (!Track || context.state !== 'running') return;
    if (!this.music) {
      const output = new GainNode(context, { gain });
      output.connect(context.destination);
      this.music = { output, gain, track: new Track(output, Math.random()) };
    }
    this.music.track.advance(this.place, this.pulse);
  }

  /** If it cannot be had, the ticking stops until the next input. */
  private fetchSoundtrack(): void {
    import('./soundtrack.ts').then(
      ({ Soundtrack }) => (this.Track = Soundtrack),
      () => {
        clearTimeout(this.timer);
        this.timer = 0;
      },
    );
  }

  private followVisibility(): void {
    if (!this.context) return;
    if (!document.hidden) {
      this.revive();
      return;
    }
    this.hush();
    this.tickSoon();
    // Once the fade is over. A stopped clock costs no battery.
    setTimeout(() => document.hidden && this.context?.suspend().catch(() => undefined), 2 * TICK_MS);
  }

  private revive(): void {
    this.stir();
    if (this.settings().muted) return;
    this.attempt(() => {
      if (this.context?.state === 'closed') this.discard();
      this.context ??= new AudioContext();
      if (this.context.state !== 'running') this.context.resume().catch(() => this.discard());
    });
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch {
      this.discard();
    }
  }

  /** The next gesture tries a new context. */
  private discard(): void {
    if (this.context?.state !== 'closed') this.context?.close().catch(() => undefined);
    this.context = this.effects = this.music = null;
  }
}
