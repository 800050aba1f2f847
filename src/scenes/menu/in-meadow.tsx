import type { ComponentChildren } from 'preact';
import type { SoundscapeName } from '../../assets/soundscapes.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { announce } from '../../ui/kit/announcer.ts';
import { PageScene } from '../page-scene.ts';
import { drawCountryside } from '../shared/countryside.ts';
import type { Stage } from '../shared/stage.ts';
import type { SceneClass } from '../view.ts';

/** A page with only the meadow behind it. */
export function inMeadow(
  Page: (props: { app: Arcade }) => ComponentChildren,
  spoken: PlainKey,
  soundscape?: SoundscapeName,
): SceneClass {
  return class extends PageScene {
    protected override mount(): void {
      if (soundscape) this.services.sound.visit(soundscape);
    }

    protected override html() {
      return <Page app={this.services.app} />;
    }

    protected draw(stage: Stage): void {
      drawCountryside(stage);
    }

    protected override onPageReady(): void {
      announce(say(spoken));
    }
  };
}
