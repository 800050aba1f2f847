import { useLayoutEffect } from 'preact/hooks';
import type { Message } from '../../play/message.ts';
import { announce } from './announcer.ts';
import { Button, classes } from './controls.tsx';

/** In letters, counting the room that a button takes. */
const LONG_TEXT = 95;

/** The slip of paper by the board that says what happened, or what to do. Each message object is announced once. */
export function Note({ message }: { message: Message }) {
  const { text, tone = 'plain', action, spoken = text, isBusy } = message;
  useLayoutEffect(() => void (spoken && announce(spoken)), [message]);
  const isLong = text.length + (action ? 30 : 0) > LONG_TEXT;
  return (
    <div class={classes('note paper row', isLong && 'long')} data-tone={tone}>
      <p>{text}</p>
      {isBusy && <span class="working" />}
      {action && <Button key={action.label} label={action.label} onPress={action.run} />}
    </div>
  );
}
