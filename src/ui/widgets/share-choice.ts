import type { Sharing } from '../../play/app.ts';
import { toast } from './announcer.ts';
import { button } from './button.ts';
import { openDialog } from './dialog.ts';
import type { Child } from './dom.ts';
import { shareGame } from './sharing.ts';
import { SHARING } from './wording.ts';

/** Shares a game, first asking how if there is more than one way. `other` is offered beside it. */
export function shareKeptGame(sharings: readonly Sharing[], other?: Child): void {
  if (sharings.length === 0) return void toast(SHARING.nothing);
  if (sharings.length === 1) return void shareGame(sharings[0].game, other);
  const ways = sharings.map(({ label, game }, index) => {
    const onPress = (): void => {
      close();
      shareGame(game);
    };
    return button(label, onPress, { look: index === 0 ? 'primary' : 'plain' });
  });
  const close = openDialog({
    title: 'What to share',
    className: 'narrow',
    body: [...ways, other],
    first: ways[0],
  });
}
