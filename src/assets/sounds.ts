/** One synthesised voice. Times are in seconds and pitches in hertz. */
export interface Tone {
  /** `air` is noise, filtered around the pitch. */
  readonly wave: 'sine' | 'triangle' | 'air';
  readonly pitch: number;
  readonly glideTo?: number;
  readonly at?: number;
  readonly length: number;
  readonly attack?: number;
  readonly volume: number;
  /** From −1, the left, to 1. */
  readonly pan?: number;
}

const MIDDLE_C = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];

/** Everything is in one pentatonic scale, so that no two sounds clash. Step 0 is middle C. */
export function pitchOf(step: number): number {
  return MIDDLE_C * 2 ** (Math.floor(step / 5) + PENTATONIC[((step % 5) + 5) % 5] / 12);
}

function pluck(step: number, at = 0, volume = 0.2, length = 0.5): Tone[] {
  const pitch = pitchOf(step);
  return [
    { wave: 'triangle', pitch, at, length, volume },
    { wave: 'sine', pitch: pitch * 2, at, length: length / 2, volume: volume / 3 },
  ];
}

function phrase(steps: readonly number[], beat: number, volume = 0.16): Tone[] {
  return steps.flatMap((step, index) =>
    pluck(step, index * beat, volume, index === steps.length - 1 ? 1.2 : 0.5),
  );
}

function bubble(pitch: number, at: number, volume = 0.08): Tone {
  return { wave: 'sine', pitch, glideTo: pitch * 1.8, at, length: 0.1, volume };
}

export const SOUNDS = {
  press: [{ wave: 'sine', pitch: pitchOf(8), glideTo: pitchOf(10), length: 0.08, volume: 0.08 }],
  select: [{ wave: 'sine', pitch: pitchOf(10), length: 0.05, volume: 0.04 }],
  refuse: [0, 0.11].map((at) => ({
    wave: 'triangle',
    pitch: 196,
    glideTo: 165,
    at,
    length: 0.13,
    volume: 0.16,
  })),
  undo: [...pluck(7, 0, 0.1, 0.2), ...pluck(4, 0.07, 0.1, 0.3)],
  pencil: [{ wave: 'air', pitch: 2600, glideTo: 4200, attack: 0.02, length: 0.12, volume: 0.1 }],
  hint: phrase([10, 12, 14], 0.06, 0.07),
  gust: [
    { wave: 'air', pitch: 350, glideTo: 1300, attack: 0.25, length: 1.3, volume: 0.3 },
    { wave: 'air', pitch: 2200, glideTo: 900, at: 0.15, attack: 0.25, length: 1, volume: 0.08 },
  ],
  bump: [{ wave: 'triangle', pitch: 180, glideTo: 110, length: 0.1, volume: 0.14 }],
  bloom: pluck(12, 0, 0.07),
  splash: [
    { wave: 'air', pitch: 1800, glideTo: 500, attack: 0.02, length: 0.6, volume: 0.35 },
    bubble(240, 0, 0.2),
    bubble(420, 0.22),
    bubble(520, 0.34),
  ],
  current: [{ wave: 'air', pitch: 500, glideTo: 1500, attack: 0.08, length: 0.45, volume: 0.3 }],
  reeds: [0, 0.09, 0.18].map((at) => ({
    wave: 'air',
    pitch: 3200,
    at,
    attack: 0.02,
    length: 0.14,
    volume: 0.14,
  })),
  petals: phrase([15, 13, 12], 0.07, 0.05),
  bud: [bubble(330, 0, 0.12), ...pluck(14, 0.07, 0.07)],
  turtles: [bubble(130, 0, 0.14), bubble(175, 0.1, 0.1)],
  paddle: [0.1, 0.24, 0.38].map((at) => bubble(200 - 100 * at, at)),
  sneeze: [
    { wave: 'sine', pitch: 620, glideTo: pitchOf(8), attack: 0.05, length: 0.2, volume: 0.06 },
    { wave: 'sine', pitch: 760, glideTo: pitchOf(10), at: 0.17, attack: 0.05, length: 0.2, volume: 0.07 },
    { wave: 'air', pitch: 4200, glideTo: 2200, at: 0.38, attack: 0.01, length: 0.22, volume: 0.3 },
    { wave: 'sine', pitch: 1100, glideTo: pitchOf(5), at: 0.4, length: 0.2, volume: 0.1 },
  ],
  flourish: phrase([5, 6, 7, 8, 9, 10, 11, 12, 13, 15], 0.06, 0.09),
  tick: [
    { wave: 'sine', pitch: pitchOf(9), attack: 0.002, length: 0.09, volume: 0.16 },
    { wave: 'air', pitch: 1900, attack: 0.002, length: 0.04, volume: 0.12 },
  ],
  bonus: [...pluck(13, 0, 0.08, 0.3), ...pluck(15, 0.07, 0.08, 0.6)],
  timeUp: [...phrase([8, 7, 5], 0.14, 0.12), ...pluck(0, 0.28, 0.08, 1.2)],
  finale: [...phrase([5, 7, 8, 10, 9, 8, 10, 12, 13, 15], 0.2, 0.13), ...phrase([0, 3, 4, 0], 0.6, 0.1)],
  stuck: phrase([4, 2], 0.16, 0.12),
  cleared: phrase([5, 7, 8, 10], 0.085),
  won: phrase([5, 7, 8, 10, 8, 10, 12], 0.11),
  lost: phrase([7, 5, 4, 2], 0.19, 0.13),
} satisfies Record<string, Tone[]>;

/** Each round's flower is a step higher. */
export function planting(round: number): Tone[] {
  return [bubble(180, 0, 0.1), ...pluck(round + 2, 0.03)];
}

export function seedLanding(distance: number): Tone[] {
  return [{ wave: 'sine', pitch: pitchOf(9 + (distance % 6)), length: 0.16, volume: 0.035 }];
}

/**
 * Climbs a step with each hop of a route. Before it would turn shrill, the octave below takes over little by little,
 * so it seems to climb for ever.
 */
export function plop(hops: number): Tone[] {
  const pitch = pitchOf(hops < 10 ? hops : 10 + (hops % 5));
  const below = hops < 10 ? 0 : ((hops % 5) + 1) / 6;
  return [
    { wave: 'sine', pitch: pitch * 0.6, glideTo: pitch, length: 0.07, volume: 0.16 * (1 - below / 2) },
    { wave: 'sine', pitch, at: 0.03, length: 0.35, volume: 0.2 * Math.sqrt(1 - below) },
    ...(below
      ? [{ wave: 'sine', pitch: pitch / 2, at: 0.03, length: 0.35, volume: 0.2 * Math.sqrt(below) } as const]
      : []),
    bubble(pitch * 1.5, 0.3, 0.025),
  ];
}
