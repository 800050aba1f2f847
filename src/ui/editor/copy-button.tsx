import { say } from '../../logic/say.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { Button } from '../kit/controls.tsx';
import { openWhenFetched } from '../kit/dialog.tsx';

/** All that a pond's own page holds of the editor, whose code it fetches when pressed. */
export function CopyButton({ session }: { session: PondSession }) {
  // A try of the player's own pond has its way back already.
  if (typeof session.home !== 'string') return null;
  const onPress = (): void => openWhenFetched(import('./dialogs.tsx'), (code) => code.editCopy(session));
  return <Button label={say('editor.copy')} icon="pencil" onPress={onPress} />;
}
