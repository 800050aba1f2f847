import Phaser from 'phaser';
import { isOuting, type SavedGame, shareable } from '../logic/progress/index.ts';
import type { Command } from '../platform/keys.ts';
import { openHowToPlay } from '../ui/dialogs/how-to-play.ts';
import { shareGame } from '../ui/dialogs/sharing.ts';
import { gameTitle } from '../ui/names.ts';
import { topBar } from '../ui/top-bar.ts';
import type { Arcade } from './arcade.ts';
import { Stage } from './shared/stage.ts';

/** A stalled frame moves the animation on by no more than this. */
const LONGEST_FRAME_MS = 250;

/** What the four scenes share: HTML that sets the layout, and a stage drawn to fit it. */
export abstract class ArcadeScene<Data = unknown> extends Phaser.Scene {
  /** Aborted when the scene is left. */
  protected signal = AbortSignal.abort();
  protected arcade!: Arcade;
  private stage: Stage | null = null;
  private layout = '';
  private ambientTime = 0;

  /** Builds the scene's state and returns its HTML. */
  protected abstract mount(data: Data): HTMLElement;
  /** Draws the present state on an empty stage: at the start, and again whenever the layout changes. */
  protected abstract draw(stage: Stage): void;
  /** Runs once the HTML is on the page and the stage is drawn. */
  protected abstract begin(stage: Stage): void;
  abstract obey(command: Command): void;

  create({ arcade, data }: { arcade: Arcade; data: Data }): void {
    const life = new AbortController();
    const slots = new ResizeObserver(() => this.refit());
    this.arcade = arcade;
    this.signal = life.signal;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      // First, since removing a focused control raises events that may still draw.
      arcade.root.replaceChildren();
      life.abort();
      arcade.sound.hush();
      slots.disconnect();
      arcade.thinker.cancel();
      this.stage?.destroy();
      this.stage = null;
    });
    arcade.root.replaceChildren(this.mount(data));
    this.begin(this.redraw());
    for (const slot of arcade.root.querySelectorAll('.slot')) slots.observe(slot);
  }

  override update(_time: number, delta: number): void {
    const elapsed = Math.min(delta, LONGEST_FRAME_MS);
    const liveliness = this.arcade.isCalm() ? 0 : this.arcade.idle.liveliness;
    this.ambientTime += (elapsed / 1000) * liveliness;
    this.stage?.advance(elapsed, this.ambientTime, liveliness);
  }

  /** Called when the saved progress changes. */
  refresh?(): void;

  /** Draws again if anything that the stage was fitted to has changed. */
  refit(): void {
    if (this.stage && this.measure() !== this.layout) this.redraw();
  }

  redraw(): Stage {
    const { screen, sound, idle } = this.arcade;
    const { bounds, unit } = screen;
    idle.stir();
    this.stage?.destroy();
    if (this.scale.width !== bounds.width || this.scale.height !== bounds.height) {
      this.scale.resize(bounds.width, bounds.height);
    }
    const stage = new Stage(this, {
      bounds,
      unit,
      isCalm: this.arcade.isCalm(),
      rectOf: (element) => screen.rectOf(element),
      sound: (tones, delay) => sound.play(tones, delay),
    });
    this.stage = stage;
    this.draw(stage);
    this.layout = this.measure();
    return stage;
  }

  /** Draws a frame now, without waiting for the next one. */
  paint(): void {
    this.update(0, 0);
    this.renderer.preRender();
    this.sys.render(this.renderer);
    this.renderer.postRender();
  }

  protected topBar(game: () => SavedGame): HTMLElement[] {
    const opened = game();
    return topBar(gameTitle(opened), this.arcade.store, {
      onMenu: () => this.arcade.show(null),
      onHelp: () =>
        isOuting(opened) ? openHowToPlay('pond') : openHowToPlay('dandelion', opened.setup.mode),
      onShare: () => shareGame(shareable(game())),
    });
  }

  private measure(): string {
    const { screen, root } = this.arcade;
    const slots = [...root.querySelectorAll('.slot')].map((slot) => screen.rectOf(slot));
    return JSON.stringify([screen.bounds, screen.unit, this.arcade.isCalm(), slots]);
  }
}
