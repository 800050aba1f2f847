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

const PAD: HelpPage = {
  name: 'pad.name',
  Page: () => (
    <Glossary
      pairs={[
        [say('pad.stick'), say('pad.stickText')],
        ['A', say('pad.confirm')],
        ['B', say('pad.back')],
        ['X, Y', say('pad.marked')],
        ['LB, RB', say('pad.shoulders')],
        [say('pad.start'), say('pad.startText')],
      ]}
    />
  ),
};

/** A dialog of pages. A player who holds a pad gets one more, about that. */
export function openHelp(own: readonly HelpPage[], first = own[0].name): void {
  const pages = lastDevice() === 'pad' ? [...own, PAD] : own;
  function Help() {
    const [shown, show] = useState(first);
    const { Page } = pages.find(({ name }) => name === shown) ?? pages[0];
    const options = pages.map(({ name }) => ({ value: name, label: say(name) }));
    return (
      <Dialog title={say('kit.help')} class="help">
        {pages.length > 1 && (
          <Choice name={say('kit.topic')} options={options} value={shown} onChoose={show} />
        )}
        <div class="lesson-page">
          <Page />
        </div>
      </Dialog>
    );
  }
  openDialog(() => <Help />);
}

/** Terms, each beside its meaning. */
export function Glossary({ pairs }: { pairs: readonly (readonly [term: string, meaning: string])[] }) {
  return (
    <dl>
      {pairs.map(([term, meaning]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface DiagramProps {
  readonly ground: 'bed' | 'water' | 'lawn';
  /** Rows of letters, parted by spaces. */
  readonly rows: string;
  readonly title: string;
  readonly caption: string;
  /** Usually an `<Emblem>`. */
  pictureOf(letter: string): ComponentChildren;
}

/** A small board beside a caption. */
export function Diagram({ ground, rows, title, caption, pictureOf }: DiagramProps) {
  return (
    <figure>
      <div class={`diagram ${ground}`} style={{ '--columns': rows.split(' ')[0].length }}>
        {[...rows.replaceAll(' ', '')].map((letter) => pictureOf(letter))}
      </div>
      <figcaption>
        <b>{title}</b> {caption}
      </figcaption>
    </figure>
  );
}
