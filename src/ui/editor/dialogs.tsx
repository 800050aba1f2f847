import { useState } from 'preact/hooks';
import type { Rows } from '../../logic/pond/drawing.ts';
import { pondName } from '../../logic/pond/own.ts';
import { isTouched } from '../../logic/progress/progress.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { copy } from '../../platform/share.ts';
import { type Copy, copiesOf } from '../../play/editor/copies.ts';
import { openDrawing, ownPonds, readPond } from '../../play/editor/launch.ts';
import type { EditorSession } from '../../play/editor/session.ts';
import { PAINT_NAMES, PAINTS } from '../../play/editor/stroke.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { announce } from '../kit/announcer.ts';
import { Button } from '../kit/controls.tsx';
import { ask, closeDialogs, Dialog, openDialog } from '../kit/dialog.tsx';
import { Fault, TextArea } from '../kit/fields.tsx';
import { focus, inReach } from '../kit/focus.ts';
import { glossary, openHelp } from '../kit/help.tsx';
import { Thumbnail } from '../kit/thumbnail.tsx';
import { PIECES_HELP } from '../pond/help.tsx';
import { POND_MINIATURE } from '../pond/miniature.ts';

const MAKING = glossary('editor.making', () => [
  [say('editor.paint'), say('editor.paintHelp')],
  [say('editor.frog'), say('editor.onFrog')],
  [say('editor.line'), say('editor.lineHelp')],
  [say('editor.arrows'), say('editor.arrowsHelp')],
  [say('editor.ring'), say('editor.ringHelp')],
  ['Z', say('editor.idleHelp')],
]);

const KEYS = glossary('common.keys', () => [
  [say('guide.arrows'), say('editor.moveHelp')],
  [say('guide.enter'), say('editor.paint')],
  [say('editor.clearKey'), say('editor.clearHelp')],
  [`1–${PAINT_NAMES.length}`, say('common.pieces')],
  ['+ −', say('common.size')],
  ['U', say('editor.undo')],
  ['Y', say('editor.redo')],
  ['P', say('editor.play')],
]);

export function openEditorHelp(): void {
  openHelp([MAKING, PIECES_HELP, KEYS]);
}

function selectRows(): void {
  const [area] = inReach('textarea') as HTMLTextAreaElement[];
  focus(area);
  area.select();
}

/** The pond as rows of text, to copy out, change, or paste over. Wrong text stays in the box, to be put right. */
export function openRows(session: EditorSession): void {
  openDialog((close) => {
    const [text, setText] = useState(session.rows.join('\n'));
    const [fault, setFault] = useState<string | null>(null);
    const [advice, setAdvice] = useState<PlainKey>('editor.rowsAdvice');
    const use = (then: (rows: Rows, name?: string) => void) => (): void => {
      const read = readPond(text);
      if (read.ok) {
        close();
        return void then(read.rows, read.name);
      }
      setFault(read.reason);
      focus('textarea');
      inReach('.dialog-body')[0].scrollTo(0, 0);
    };
    const onCopy = async (): Promise<void> => {
      selectRows();
      const answer = (await copy(text)) ? 'share.copied' : 'share.notCopied';
      setFault(null);
      setAdvice(answer);
      announce(say(answer));
    };
    const actions = (
      <>
        <Button label={say('share.copy')} onPress={onCopy} />
        <Button label={say('editor.redraw')} onPress={use((rows) => session.redraw(rows))} />
        <Button
          label={say('editor.newPond')}
          isPrimary
          onPress={use((rows, name) => openDrawing(session.app, rows, name))}
        />
      </>
    );
    return (
      <Dialog title={say('editor.asText')} class="rows-dialog" actions={actions}>
        <div>
          <Fault text={fault} />
          <p>{say(advice)}</p>
        </div>
        <TextArea
          name={say('editor.rows')}
          value={text}
          rows={session.rows.length}
          isHome
          isWrong={fault !== null}
          onInput={setText}
        />
        <ul class="aside" aria-label={say('editor.signs')}>
          {Object.values(PAINTS).map(({ signs, name }) => (
            <li key={name}>
              <code dir="ltr">{signs.join('')}</code> {say(name)}
            </li>
          ))}
        </ul>
      </Dialog>
    );
  });
  selectRows();
}

interface Shelved {
  readonly name: string;
  readonly rows: Rows;
  readonly isOpen?: boolean;
  onPress(): void;
}

/** Small pictures of ponds, to choose one from. */
function Shelf({ ponds }: { ponds: readonly Shelved[] }) {
  return (
    <div class="shelf">
      {ponds.map(({ name, rows, isOpen, onPress }, index) => (
        <button
          key={index}
          type="button"
          aria-current={isOpen || undefined}
          data-home={index === 0 || undefined}
          onClick={onPress}
        >
          <Thumbnail rows={rows} look={POND_MINIATURE} />
          <span dir="auto">{name}</span>
        </button>
      ))}
    </div>
  );
}

/** The player's ponds, to go from one to another or begin the next. */
export function openShelf({ app, game: open }: EditorSession): void {
  openDialog(() => {
    const ponds = ownPonds(app)
      .filter((game) => game.id === open.id || isTouched(game))
      .map((game) => ({
        name: pondName(game.data.name),
        rows: game.preview.rows,
        isOpen: game.id === open.id,
        onPress: () => app.open(game),
      }));
    const begin = (
      <Button label={say('editor.newPond')} icon="plus" isPrimary onPress={() => openDrawing(app)} />
    );
    return (
      <Dialog title={say('editor.yourPonds')} class="narrow" actions={begin}>
        <Shelf ponds={ponds} />
        <p>{say('editor.shelf')}</p>
      </Dialog>
    );
  });
}

/** Opens a pond of this game in the editor, first asking which if there are several. */
export function editCopy(session: PondSession): void {
  const copies = copiesOf(session);
  closeDialogs();
  if (copies.length === 1) return void takeCopy(copies[0]);
  openDialog(() => (
    <Dialog title={say('editor.copyWhich')} class="narrow">
      <Shelf ponds={copies.map((each) => ({ ...each, onPress: () => takeCopy(each) }))} />
    </Dialog>
  ));
}

function takeCopy({ price, take }: Copy): void {
  if (!take)
    openDialog(() => (
      <Dialog title={say('editor.clearFirst')} class="narrow">
        <p>{say('editor.noHints')}</p>
      </Dialog>
    ));
  else if (price)
    ask({
      title: say('editor.hintQuestion'),
      text: say(price),
      no: say('pond.run.keepOn'),
      yes: say('editor.useHint'),
      onYes: take,
    });
  else take();
}
