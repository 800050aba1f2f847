import { makeCode } from '../../logic/codes/index.ts';
import type { CodedGame as Game } from '../../logic/games.ts';
import { copy, hasShareSheet, linkTo, openShareSheet } from '../../platform/share.ts';
import { announce } from './announcer.ts';
import { button } from './button.ts';
import { openDialog } from './dialog.ts';
import { type Child, h } from './dom.ts';
import { field, textArea } from './fields.ts';
import { qrCode } from './qr-code.ts';
import { SHARING } from './wording.ts';

/** Shows a game's code, large enough to read across a room. */
export function shareGame(game: Game, other?: Child): void {
  openShare('Share this game', '', makeCode(game), other);
}

/** Shows some text, such as a result, with the code of the game that it is about. */
export function shareText(text: string, what: string, game?: Game): void {
  openShare(`Share your ${what}`, text, game ? makeCode(game) : '');
}

function openShare(title: string, text: string, code: string, other?: Child): void {
  const message = [text, code && (linkTo(code) || code)].filter(Boolean).join('\n');
  const hasLink = code !== '' && linkTo(code) !== '';
  const words = h('div', { class: 'share-words' }, text && h('p', {}, text), code && largeCode(code));
  const advice = h('p', { class: 'share-advice' }, code && (hasLink ? SHARING.scan : SHARING.paste));
  const say = (sentence: string): void => {
    advice.textContent = sentence;
    advice.classList.add('answered');
    announce(sentence);
  };
  const onCopy = async (): Promise<void> => {
    getSelection()?.selectAllChildren(words);
    const isCopied = await copy(message);
    if (isCopied) getSelection()?.removeAllRanges();
    say(isCopied ? SHARING.copied : SHARING.notCopied);
  };
  const onSend = async (): Promise<void> => {
    if (!(await openShareSheet(message))) say(SHARING.noSheet);
  };
  openDialog({
    title,
    className: 'share',
    body: [h('div', { class: 'share-card' }, words, hasLink && qrCode(linkTo(code))), advice],
    actions: [
      other,
      hasShareSheet() && button('Send…', onSend, { icon: 'share' }),
      button(hasLink && !text ? 'Copy link' : 'Copy', onCopy, { look: 'primary' }),
    ],
  });
}

/** A long code is set smaller, and breaks after a slash if it can. */
function largeCode(code: string): HTMLElement {
  const parts = code.split(/(?<=\/)/).flatMap((part): Child[] => [part, h('wbr')]);
  const element = h('p', { class: 'share-code', translate: 'no' }, ...parts);
  element.style.setProperty('--letters', String(code.length));
  return element;
}

/** Text that is selected and ready to copy. */
export function showText(
  title: string,
  name: string,
  text: string,
  advice: string,
  actions: HTMLElement[] = [],
): void {
  const area = textArea(text);
  openDialog({
    title,
    className: 'narrow',
    body: [field(name, area), advice && h('p', {}, advice)],
    actions,
    first: area,
  });
  area.select();
}
