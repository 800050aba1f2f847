import { render } from 'preact';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { announce } from '../kit/announcer.ts';
import { Button } from '../kit/controls.tsx';
import { forgetFocus } from '../kit/focus.ts';
import { Title } from '../kit/pictures.tsx';
import { takeInput } from '../kit/router.ts';

/** Stands in for a screen whose code is slow to come. Nothing takes the focus, or an impatient Enter would leave. */
export function showWaiting(app: App, root: HTMLElement): void {
  forgetFocus();
  render(
    <div class="screen interlude waiting">
      <Title />
      <p class="paper">{say('core.loading')}</p>
      <Button label={say('kit.menu')} icon="home" shortcut="Escape" onPress={() => app.goTo('menu')} />
    </div>,
    root,
  );
  announce(say('core.loading'));
  takeInput({ isReady: () => true });
}
