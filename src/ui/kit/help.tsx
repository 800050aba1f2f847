import { type ComponentChildren, Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { type PlainKey, say } from '../../logic/say.ts';
import { lastDevice } from '../../platform/commands.ts';
import { Choice } from './controls.tsx';
import { Dialog, openDialog } from './dialog.tsx';

export interface HelpPage {
  readonly name: PlainKey;
  Page(): ComponentChildren;
}

const PAD = glossary('pad.name', () => [
  [say('pad.stick'), say('pad.stickText')],
  ['A', say('pad.confirm')],
  ['B', say('pad.back')],
  ['X, Y', say('pad.marked')],
  ['LB, RB', say('pad.shoulders')],
  [say('pad.start'), say('pad.startText')],
]);

/** A dialog of pages. A player who holds a pad gets one more, about that. */
export function openHelp(own: readonly HelpPage[], first = own[0].name): void {
  const pages = lastDevice() === 'pad' ? [...own, PAD] : own;
  openDialog(() => {
    const [shown, show] = useState(first);
    const { Page } = pages.find(({ name }) => name === shown) ?? pages[0];
    const options = pages.map(({ name }) => ({ value: name, label: say(name) }));
    return (
      <Dialog title={say('kit.help')} class="help">
        <Choice name={say('kit.topic')} options={options} value={shown} onChoose={show} />
        <div class="lesson-page">
          <Page />
        </div>
      </Dialog>
    );
  });
}

/** A page of terms, each beside its meaning. */
export function glossary(name: PlainKey, pairs: () => [term: string, meaning: string][]): HelpPage {
  const Page = () => (
    <dl>
      {pairs().map(([term, meaning]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
  return { name, Page };
}

/**
 * A game's way to draw a small board beside a caption. Its `rows` are letters, parted by spaces, and
 * `pictureOf` a letter is usually an `<Emblem>`.
 */
export function diagramsOn(
  ground: 'bed' | 'water' | 'lawn',
  pictureOf: (letter: string) => ComponentChildren,
) {
  return (rows: string, title: string, caption: string, over?: ComponentChildren) => (
    <figure key={title} class="row">
      <div class={`diagram ${ground}`} style={{ '--columns': rows.split(' ')[0].length }}>
        {over}
        {[...rows.replaceAll(' ', '')].map((letter) => pictureOf(letter))}
      </div>
      <figcaption>
        <b>{title}</b> {caption}
      </figcaption>
    </figure>
  );
}
