import { useLayoutEffect } from 'preact/hooks';
import { BARE } from '../../logic/dandelion/meadow.ts';
import { LAWN, PICNIC, SNEEZE } from '../../logic/garden/design.ts';
import { outlookOf } from '../../logic/garden/outlook.ts';
import { type Garden, toRows } from '../../logic/garden/rules.ts';
import type { Cell } from '../../logic/grid.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { GardenSession } from '../../play/garden/session.ts';
import { GROUND_NAMES } from '../dandelion/pictures.tsx';
import { Board, type BoardGrid, type CellLook } from '../kit/board.tsx';
import { HINT, RESTART, Toolbar, UNDO } from '../kit/controls.tsx';
import { focusHome } from '../kit/focus.ts';
import { Note } from '../kit/note.tsx';
import { Emblem } from '../kit/pictures.tsx';
import { Verdict } from '../kit/results.tsx';
import { GameBar } from '../kit/top-bar.tsx';
import { Forecast } from './forecast.tsx';
import { openGardenHelp } from './help.tsx';
import { GARDEN_MINIATURE } from './miniature.ts';

const SIGN_NAMES: Readonly<Record<string, PlainKey>> = {
  ...GROUND_NAMES,
  [LAWN]: 'garden.lawn',
  [PICNIC]: 'garden.picnic',
  [SNEEZE]: 'garden.spoilt',
};

/** The preview of a flower on `cell`, for those who cannot see it. */
function reachInWords(garden: Garden, cell: Cell): string {
  const own = outlookOf(garden, cell).filter(({ from }) => from === cell);
  const cells = new Set(
    own.filter(({ result }) => result === 'seeded' || result === 'bloomed').map(({ to }) => to),
  );
  return sentences(
    cells.size > 0 ? say('garden.reach', { cells: listOf([...cells]) }) : say('garden.reachNone'),
    own.some(({ result }) => result === 'picnic') && say('garden.reachPicnic'),
  );
}

/** A win leaves the bed where it is, in flower, and takes the place of the note and the tools. */
function Outcome({ session }: { session: GardenSession }) {
  useLayoutEffect(focusHome, []);
  return (
    <div class="outcome paper">
      <Verdict session={session} emblem={<Emblem layers={[session.data.hints > 0 ? 'flower' : 'star']} />} />
    </div>
  );
}

function GardenTools({ session }: { session: GardenSession }) {
  const isSpent = session.garden.moves.length === 0;
  const tools = [
    { ...UNDO, label: say('garden.undo'), shortcut: 'U Backspace', isSpent, onPress: () => session.undo() },
    { ...RESTART, label: say('common.restart'), isSpent, onPress: () => session.restart() },
    { ...HINT, label: say('common.hint'), onPress: () => session.hint() },
  ];
  return <Toolbar tools={tools} />;
}

interface Props {
  readonly session: GardenSession;
  readonly grid: BoardGrid;
  onPoint(cell: Cell | null): void;
}

export function GardenPage({ session, grid, onPoint }: Props) {
  const { garden, marking, summary } = session;
  const { design, ground } = garden;
  const promised = outlookOf(garden).filter(({ result, isSure }) => result === 'seeded' && isSure);
  const describe = (cell: Cell, index: number): CellLook => {
    const isOpen = ground[index] === BARE && !garden.ending;
    const seed = promised.find(({ to }) => to === cell);
    return {
      words: [
        say(SIGN_NAMES[ground[index]]),
        seed && say('garden.promised', { gust: seed.gust + 1 }),
        marking?.cells.includes(cell) && say('common.marked'),
      ],
      description: isOpen ? reachInWords(garden, cell) : undefined,
      isPressable: isOpen,
    };
  };
  return (
    <div class="screen play garden" style={{ '--gusts': design.forecast.length }}>
      <GameBar session={session} onHelp={openGardenHelp} />
      <Forecast garden={garden} hinted={marking?.clue?.gust} />
      <div class="plaque">
        <h2>{summary.detail}</h2>
        <p>
          <span>{say(design.goal === 'cover' ? 'garden.goalCover' : 'garden.goalLast')}</span>
          {design.blooms && <span>{say('garden.withBlooms')}</span>}
        </p>
      </div>
      <Board
        grid={grid}
        rows={toRows(garden)}
        look={GARDEN_MINIATURE}
        name={say('garden.bed')}
        describe={describe}
        onPress={(cell) => session.plant(cell)}
        onPoint={onPoint}
      />
      {session.isAtResults ? (
        <Outcome session={session} />
      ) : (
        <>
          <Note message={session.note} />
          <GardenTools session={session} />
        </>
      )}
    </div>
  );
}
