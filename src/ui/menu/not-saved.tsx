import { render } from 'preact';
import { say } from '../../logic/say.ts';
import type { Arcade } from '../../play/arcade.ts';
import { Button } from '../kit/controls.tsx';
import { openWhenFetched } from '../kit/dialog.tsx';

const REASONS = { failing: 'save.failing', newer: 'save.newer', forgetful: 'save.forgetful' } as const;

/** A mark above the game for as long as progress is only in memory. */
export function showNotSaved(app: Arcade, place: HTMLElement, trouble: keyof typeof REASONS | null): void {
  // A frame that has handed play over has nothing left to lose.
  const isShown = trouble !== null && app.screen !== 'own-tab';
  document.body.classList.toggle('noticed', isShown);
  render(
    isShown && (
      <div class="notice row">
        <p role="alert">
          <b>{say('save.notSaved')}</b> {say(REASONS[trouble])}
        </p>
        <Button
          label={say('export.button')}
          onPress={() => openWhenFetched(import('./transfer.tsx'), (code) => code.openExport(app))}
        />
      </div>
    ),
    place,
  );
}
