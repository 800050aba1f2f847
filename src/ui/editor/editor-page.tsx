import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../logic/grid.ts';
import { LONGEST_NAME } from '../../logic/pond/own.ts';
import { say, sentences } from '../../logic/say.ts';
import { contentOf, type EditorSession } from '../../play/editor/session.ts';
import { PAINT_NAMES, PAINTS } from '../../play/editor/stroke.ts';
import type { Message } from '../../play/message.ts';
import { announce } from '../kit/announcer.ts';
import { Board, type BoardGrid, type CellLook, cellOf } from '../kit/board.tsx';
import { Button, classes, Toolbar, UNDO } from '../kit/controls.tsx';
import { TextBox } from '../kit/fields.tsx';
import { Emblem, Icon } from '../kit/pictures.tsx';
import { GameBar } from '../kit/top-bar.tsx';
import { POND_MINIATURE } from '../pond/miniature.ts';
import { SignEmblem } from '../pond/pieces.tsx';
import { openEditorHelp, openRows, openShelf } from './dialogs.tsx';

/** As `PointerEvent.buttons` has it. */
const RIGHT_BUTTON = 2;

interface EditorProps {
  readonly session: EditorSession;
  readonly grid: BoardGrid;
  onPoint(cell: Cell | null): void;
}

export function EditorPage({ session, grid, onPoint }: EditorProps) {
  const size = session.rows.length;
  // The right button clears. The board's own strokes are the left's.
  const rub = ({ target, buttons, type }: PointerEvent): void => {
    const cell = buttons === RIGHT_BUTTON && cellOf(target);
    if (cell && type === 'pointerover') session.drag(cell);
    else if (cell) session.press(cell, 'water');
    else if (type === 'pointerdown') session.lift();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Delete does the same.
    <div
      class="screen editor pond"
      onPointerDown={rub}
      onPointerOver={rub}
      onContextMenu={(event) => cellOf(event.target) && event.preventDefault()}
    >
      <GameBar session={session} title={say('editor.title')} onHelp={openEditorHelp} />
      <div class="info paper">
        <NameBox session={session} onDone={() => grid.focus()} />
        {/* biome-ignore lint/a11y/useSemanticElements: it is no form. */}
        <div class="stepper row" role="group" aria-label={say('common.size')}>
          <Button
            label={say('editor.smaller')}
            icon="minus"
            look="round"
            class="flat"
            shortcut="-"
            isSpent={!session.canResize(-1)}
            onPress={() => session.resize(-1)}
          />
          <b>{`${size}×${size}`}</b>
          <Button
            label={say('editor.larger')}
            icon="plus"
            look="round"
            class="flat"
            shortcut="+ ="
            isSpent={!session.canResize(1)}
            onPress={() => session.resize(1)}
          />
        </div>
      </div>
      <Board
        grid={grid}
        rows={session.rows}
        look={POND_MINIATURE}
        name={say('pond.board')}
        describe={(cell) => describe(session, cell)}
        onPress={(cell) => session.press(cell)}
        onPoint={onPoint}
        onStroke={(cell, isStart) => (isStart ? session.press(cell) : session.drag(cell))}
        onStrokeEnd={(isMeant) => (isMeant ? session.lift() : session.abandon())}
      />
      <Verdict session={session} />
      <Palette session={session} />
      <Toolbar
        tools={[
          {
            ...UNDO,
            label: say('editor.undo'),
            shortcut: 'U Control+Z',
            isSpent: !session.canUndo,
            onPress: () => session.undo(),
          },
          {
            id: 'redo',
            label: say('editor.redo'),
            icon: 'redo',
            shortcut: 'Y Control+Y Control+Shift+Z',
            isSpent: !session.canRedo,
            onPress: () => session.redo(),
          },
          { id: 'rows', label: say('editor.rows'), icon: 'code', onPress: () => openRows(session) },
          { id: 'ponds', label: say('editor.ponds'), icon: 'leaf', onPress: () => openShelf(session) },
          {
            id: 'play',
            label: say('editor.play'),
            icon: 'play',
            shortcut: 'P',
            isPrimary: true,
            isSpent: !session.canPlay,
            onPress: () => session.play(),
          },
        ]}
      />
      <div class="perch slot" />
    </div>
  );
}

function describe({ rows, analysis }: EditorSession, cell: Cell): CellLook {
  const hop = analysis?.verdict === 'one' ? analysis.routes[0].lastIndexOf(cell) : 0;
  const isIdle = analysis?.pieces.some((piece) => piece.cell === cell && piece.matters === false);
  return {
    isPressable: true,
    words: [
      contentOf(rows, cell),
      hop > 0 && say('editor.cellHop', { hop }),
      analysis?.fork?.cell === cell && say('editor.cellFork'),
      analysis?.trouble?.includes(cell) && say('common.marked'),
      isIdle && say('editor.cellIdle'),
    ],
  };
}

/** While it is being typed in it shows just what was typed, since the saved name has no space at its end. */
function NameBox({ session, onDone }: { session: EditorSession; onDone(): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const onInput = (name: string): void => {
    setTyped(name);
    session.rename(name);
  };
  return (
    <div class="pond-title row" onFocusOut={() => setTyped(null)}>
      <Icon name="pencil" />
      <TextBox
        name={say('editor.name')}
        placeholder={say('editor.nameIt')}
        value={typed ?? session.data.name}
        maxLength={LONGEST_NAME}
        lineBreak=" "
        onInput={onInput}
        onSubmit={onDone}
      />
    </div>
  );
}

/** The verdict on the pond, over its reasons or whatever the editor has just said. */
function Verdict({ session: { results, analysis, note } }: { session: EditorSession }) {
  // While the worker looks, the last verdict fades instead of going, or every press would make it flicker.
  const shown = useRef(results);
  if (analysis) shown.current = results;
  const { headline, reason, aside, isHappy } = shown.current;
  const { text, tone = 'plain', spoken = text } = note;
  const said = useRef<Message>(null);
  useLayoutEffect(() => {
    const isNew = said.current !== note && spoken;
    said.current = note;
    if (isNew) announce(spoken);
    else if (analysis) announce(sentences(spoken, headline, reason, aside));
  }, [analysis, spoken && note]);
  return (
    <div class={classes('note paper row', isHappy && 'happy')} data-tone={tone} aria-busy={!analysis}>
      <h2>{headline}</h2>
      <p>
        {text || reason} {!text && aside && <span>{aside}</span>}
      </p>
    </div>
  );
}

/** The pieces to paint with, each afloat in a small pool. */
function Palette({ session }: { session: EditorSession }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form.
    <div class="palette paper afloat" role="group" aria-label={say('common.pieces')}>
      {PAINT_NAMES.map((paint, index) => (
        <Button
          key={paint}
          label={say(PAINTS[paint].name)}
          picture={
            paint === 'water' ? <Emblem layers={['ripple']} /> : <SignEmblem sign={PAINTS[paint].signs[0]} />
          }
          look="tile"
          class="flat"
          shortcut={String(index + 1)}
          isOn={paint === session.paint}
          onPress={() => session.pick(paint)}
        />
      ))}
    </div>
  );
}
