import { heightOf } from '../../assets/art.ts';
import type { Character } from '../../assets/characters.ts';
import { type Direction, STEPS } from '../../logic/grid.ts';
import { centreOf, type Rect } from '../../platform/screen.ts';
import type { Group, Sprite, Stage } from '../shared/stage.ts';
import { GUST_MS } from './gust-animation.ts';

export type Mood =
  `face${'Calm' | 'Keen' | 'Eager' | 'Thinking' | 'Blowing' | 'Glad' | 'Glum' | 'Worried' | 'Smug'}`;

/** The cloud with a face. It waits on its perch, and flies upwind to blow. */
export class WindView {
  mood: Mood = 'faceCalm';
  /** Where it looks while a direction is being chosen. */
  glance: Direction | null = null;
  private readonly width: number;
  private readonly face: Sprite;
  /** The face and what it wears, which turn together. */
  private readonly features: Group;
  /** Flies about, and holds the cheeks, which swell. */
  private readonly cloud: Group;
  private readonly cheeks: Group;
  private blowing: Direction | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly perch: Rect,
    character?: Character,
  ) {
    const home = centreOf(perch);
    this.width = Math.min(perch.width, perch.height / heightOf('wind', 1));
    this.face = stage.sprite(this.mood, this.width * 0.56, 'actors');
    const body = stage.sprite('wind', this.width, 'actors', { wash: character?.wind });
    const costume = character ? [stage.sprite(character.costume, this.width * 1.12, 'actors')] : [];
    this.features = stage.group('actors', [this.face, ...costume]);
    this.cheeks = stage.group('actors', [body, this.features]);
    this.cloud = stage.group('actors', [this.cheeks]).setPosition(home.x, home.y);
    stage.everyFrame((time) => this.live(time));
  }

  /** Blows across `board`, from its upwind edge. */
  blow(direction: Direction, board: Rect): void {
    const { cloud, cheeks } = this;
    const { tweens, context } = this.stage;
    const [centre, step] = [centreOf(board), STEPS[direction]];
    const onScreen = (value: number, length: number): number =>
      Math.min(Math.max(value, this.width * 0.42), length - this.width * 0.42);
    const upwind = {
      x: onScreen(centre.x - (step.x * board.width) / 2, context.bounds.width),
      y: onScreen(centre.y - (step.y * board.height) / 2, context.bounds.height),
    };
    const home = centreOf(this.perch);
    const away = context.isMotionReduced ? home : { ...upwind, scale: 0.82 };
    const stopBlowing = (): void => {
      this.blowing = null;
    };
    tweens.finish([cloud, cheeks]);
    this.blowing = direction;
    tweens.chain({
      targets: cloud,
      tweens: [
        { ...away, duration: GUST_MS * 0.18, ease: 'Cubic.Out' },
        {
          ...home,
          scale: 1,
          delay: GUST_MS * 0.46,
          duration: GUST_MS * 0.32,
          ease: 'Sine.InOut',
          onStart: stopBlowing,
        },
      ],
    });
    if (context.isMotionReduced) return;
    tweens.chain({
      targets: cheeks,
      tweens: [
        { scaleX: 1.16, scaleY: 1.1, duration: GUST_MS * 0.15, ease: 'Sine.Out', yoyo: true },
        { scaleX: 0.9, scaleY: 0.94, duration: GUST_MS * 0.19, ease: 'Sine.Out', yoyo: true },
      ],
    });
  }

  /** It bobs, and pulls a face. */
  private live(time: number): void {
    const { blowing, width, stage } = this;
    const look = blowing ?? this.glance;
    const step = look ? STEPS[look] : { x: 0, y: 0 };
    this.cheeks.setY(width * 0.025 * Math.sin(time * 1.3));
    this.face.setTexture(stage.texture(blowing ? 'faceBlowing' : this.mood, width * 0.56));
    this.features.setPosition(step.x * width * 0.09, width * (0.01 + step.y * 0.06));
  }
}
