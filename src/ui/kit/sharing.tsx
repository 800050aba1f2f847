import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type PlainKey, say } from '../../logic/say.ts';
import { copy, hasShareSheet, linkTo, openShareSheet, whereToPlay } from '../../platform/share.ts';
import { announce, toast } from './announcer.ts';
import { Button, classes } from './controls.tsx';
import { Dialog, openDialog } from './dialog.tsx';

/** Shares a game, first asking how if there is more than one way. `other` is offered beside it. */
export function shareGame(
  sharings: readonly { readonly label: string; readonly code: string }[],
  other?: ComponentChildren,
): void {
  const show = (code: string, beside?: ComponentChildren): void =>
    void openDialog(() => <Share title={say('share.game')} code={code} other={beside} />);
  if (sharings.length === 0) return void toast(say('share.nothing'));
  if (sharings.length === 1) return void show(sharings[0].code, other);
  openDialog((close) => (
    <Dialog title={say('share.which')} class="narrow">
      {sharings.map(({ label, code }, index) => {
        const onPress = (): void => {
          close();
          show(code);
        };
        return <Button key={code} label={label} isPrimary={!index} isHome={!index} onPress={onPress} />;
      })}
      {other}
    </Dialog>
  ));
}

/** Shows some text, such as a result, with the code of the game that it is about. */
export function shareText(title: string, text: string, code?: string): void {
  openDialog(() => <Share title={title} text={text} code={code} />);
}

interface ShareProps {
  readonly title: string;
  readonly text?: string;
  readonly code?: string;
  readonly other?: ComponentChildren;
}

/** The code is large enough to read across a room. A long one is set smaller, and breaks after a slash if it can. */
function Share({ title, text, code, other }: ShareProps) {
  const [answer, setAnswer] = useState<PlainKey | null>(null);
  const words = useRef<HTMLDivElement>(null);
  const link = code && linkTo(code);
  const where = !link && whereToPlay() && say('share.where', { address: whereToPlay() });
  // The code comes last, where no word can be taken for more of it.
  const message = [text, where, link || code].filter(Boolean).join('\n');
  const reply = (key: PlainKey): void => {
    setAnswer(key);
    announce(say(key));
  };
  const onCopy = async (): Promise<void> => {
    if (words.current) getSelection()?.selectAllChildren(words.current);
    const isCopied = await copy(message);
    if (isCopied) getSelection()?.removeAllRanges();
    reply(isCopied ? 'share.copied' : 'share.notCopied');
  };
  const onSend = async (): Promise<void> => {
    if (!(await openShareSheet(message))) reply('share.noSheet');
  };
  const actions = (
    <>
      {other}
      {hasShareSheet() && <Button label={say('share.send')} icon="share" onPress={onSend} />}
      <Button label={say(link && !text ? 'share.copyLink' : 'share.copy')} isPrimary onPress={onCopy} />
    </>
  );
  return (
    <Dialog title={title} class="share" actions={actions}>
      <div class="share-card">
        <div class="share-words" ref={words}>
          {text && <p dir="auto">{text}</p>}
          {where && <p class="share-where">{where}</p>}
          {code && (
            <p class="share-code" dir="ltr" translate={false} style={{ '--letters': code.length }}>
              {code.split(/(?<=\/)/).flatMap((part) => [part, <wbr key={part} />])}
            </p>
          )}
        </div>
        {link && <LateQrCode link={link} />}
      </div>
      <p class={classes('share-advice', answer && 'answered')}>
        {answer ? say(answer) : code && say(link ? 'share.scan' : 'share.paste')}
      </p>
    </Dialog>
  );
}

/** Its place is kept while its code loads. If that fails, the link can still be copied. */
function LateQrCode({ link }: { link: string }) {
  const [picture, setPicture] = useState(<div class="qr-code" />);
  useEffect(() => {
    import('./qr-code.tsx').then(({ QrCode }) => setPicture(<QrCode link={link} />), console.warn);
  }, [link]);
  return picture;
}
