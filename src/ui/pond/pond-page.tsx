import type { ComponentChildren } from 'preact';
import { pointOf } from '../../logic/grid.ts';
import { linkedTo } from '../../logic/pond/pencil/sketch.ts';
import { reachable } from '../../logic/pond/position.ts';
import { toRows } from '../../logic/pond/rows.ts';
import { listOf, say } from '../../logic/say.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { CopyButton } from '../editor/copy-button.tsx';
import { Board, type BoardGrid } from '../kit/board.tsx';
import { classes, HINT, RESTART, Toolbar } from '../kit/controls.tsx';
import { Note } from '../kit/note.tsx';
import { GameBar } from '../kit/top-bar.tsx';
import { openPondHelp } from './help.tsx';
import { POND_MINIATURE } from './miniature.ts';
import { describeCell } from './pieces.tsx';
import { PondCard } from './pond-card.tsx';

interface PondPageProps {
  readonly session: PondSession;
  readonly grid: BoardGrid;
  /** In place of the usual card and tools, and laid over the board. */
  readonly card?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly cover?: ComponentChildren;
  readonly class?: string;
}

export function PondPage({ session, grid, card, tools, cover, class: className }: PondPageProps) {
  const { pondInView: pond, pencil, hints, way, note } = session;
  const { scene } = hints.ghost;
  const { links, last } = pencil.marks;
  const lit = reachable(pond).map(({ to }) => to);
  const stops = session.wakeStops;
  return (
    <div class={classes('screen play with-shore pond', note.action && 'offering', className)}>
      <GameBar
        session={session}
        title={say(way.title)}
        besideSharing={<CopyButton session={session} />}
        onHelp={() => openPondHelp(Boolean(pond.pieces))}
      />
      {card ?? <PondCard session={session} />}
      <Board
        grid={grid}
        rows={toRows(pond)}
        look={POND_MINIATURE}
        name={say('pond.board')}
        class={classes(scene && 'imagined', pencil.isHeld && !scene && 'drawing')}
        // A pencil that is lifted stays where it was.
        cursor={pencil.isHeld ? pencil.tip : pond.frog}
        describe={(cell) => {
          const [linked, hop] = [linkedTo(links, cell), stops.get(cell)];
          return {
            words: [
              describeCell(pond, cell),
              lit.includes(cell) && say('pond.cell.inReach'),
              hop !== undefined && say('pond.cell.wake', { hop }),
              linked.length > 0 && say('pond.cell.pencilled', { cells: listOf(linked) }),
              last === cell && say('pond.cell.last'),
            ],
            isPressable: lit.includes(cell) || hop !== undefined,
            isActor: cell === pond.frog,
          };
        }}
        onPress={(cell, _, isNearMiss) => session.press(cell, isNearMiss)}
        onStroke={(cell, isStart) => pencil.drag(cell, isStart)}
        onStrokeEnd={(isMeant) => pencil.endDrag(isMeant)}
      >
        {scene && <p class="banner pill">{scene.label}</p>}
        <div class="wake" aria-hidden="true">
          {[...stops].map(([cell, hop]) => (
            <b
              key={cell}
              class="pill"
              style={{ gridColumn: pointOf(cell).x + 1, gridRow: pointOf(cell).y + 1 }}
            >
              {hop}
            </b>
          ))}
        </div>
        {cover}
      </Board>
      <Note message={note} />
      {tools ?? <PondTools session={session} />}
      <div class="perch slot" />
    </div>
  );
}

/** Pencil and Follow keep their places, and Rub out takes the place of those between. */
function PondTools({ session }: { session: PondSession }) {
  const { pencil, hints, phase } = session;
  const isLive = phase !== 'looking-back';
  const isDrawing = pencil.isHeld && isLive;
  return (
    <Toolbar
      tools={[
        {
          id: 'pencil',
          label: say('pond.tool.pencil'),
          icon: 'pencil',
          shortcut: 'P',
          isOn: isDrawing,
          onPress: () => pencil.toggle(),
        },
        !isDrawing && {
          ...HINT,
          label: say('common.hint'),
          left: session.state.hintsLeft,
          isSpent: !hints.isAvailable,
          onPress: () => session.askForHint(),
        },
        !isDrawing && {
          ...RESTART,
          label: say('common.restart'),
          isSpent: !session.canRestart,
          onPress: () => session.restart(),
        },
        !isDrawing &&
          session.way.goal && {
            id: 'end',
            label: say('pond.tool.end'),
            icon: 'flag',
            onPress: () => session.endRun(),
          },
        isDrawing && {
          id: 'rub',
          label: say('pond.tool.rub'),
          icon: 'rubber',
          shortcut: 'X Backspace Delete',
          isSpent: !pencil.hasMarks,
          onPress: () => pencil.rubOut(),
        },
        isLive &&
          (isDrawing || pencil.hasMarks) && {
            id: 'follow',
            label: say('pond.tool.follow'),
            icon: 'play',
            shortcut: 'F',
            isSpent: !pencil.canFollow,
            onPress: () => pencil.follow(),
          },
      ]}
    />
  );
}
