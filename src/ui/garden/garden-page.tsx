import './garden.css';
import { useLayoutEffect } from 'preact/hooks';
import { BARE, FLOWER, OBSTACLE, SEED } from '../../logic/dandelion/meadow.ts';
import { LAWN, PICNIC, SNEEZE } from '../../logic/garden/design.ts';
import { outlookOf } from '../../logic/garden/outlook.ts';
import { type Garden, sizeOf } from '../../logic/garden/rules.ts';
import type { Cell } from '../../logic/grid.ts';
import { listOf, type PlainKey, say, sentences } from '../../logic/say.ts';
import type { GardenSession } from '../../play/garden/session.ts';
import { announce } from '../kit/announcer.ts';
import { Board, type BoardGrid, type CellLook } from '../kit/board.tsx';
import { Button, Toolbar } from '../kit/controls.tsx';
import { focusHome } from '../kit/focus.ts';
import { Note } from '../kit/note.tsx';
import { Picture } from '../kit/pictures.tsx';
import { GameBar } from '../kit/top-bar.tsx';
import { Forecast } from './forecast.tsx';
import { openGardenHelp } from './help.tsx';

const SIGN_NAMES: Readonly<Record<string, PlainKey>> = {
  [BARE]: 'ground.bare',
  [SEED]: 'ground.seed',
  [FLOWER]: 'ground.flower',
  [OBSTACLE]: 'ground.rock',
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
  const { headline, reason, steps } = session.results;
  useLayoutEffect(() => {
    announce(sentences(headline, reason));
    focusHome();
  }, [headline, reason]);
  return (
    <div class="outcome paper">
      <Picture art={session.data.hints > 0 ? 'flower' : 'star'} />
      <h2>{headline}</h2>
      <p>{reason}</p>
      <div class="choices">
        {steps.map((step, index) => (
          <Button
            key={step.label}
            label={step.label}
            icon={step.purpose === 'home' ? 'map' : 'play'}
            isPrimary={index === 0}
            isHome={index === 0}
            isSpent={session.isSettling}
            onPress={() => session.choose(step)}
          />
        ))}
      </div>
    </div>
  );
}

interface Props {
  readonly session: GardenSession;
  readonly grid: BoardGrid;
  onPoint(cell: Cell | null): void;
}

export function GardenPage({ session, grid, onPoint }: Props) {
  const { garden, marking, summary } = session;
  const { design, ground, moves } = garden;
  const promised = outlookOf(garden).filter(({ result, isSure }) => result === 'seeded' && isSure);
  const describe = (cell: Cell, index: number): CellLook => {
    const isOpen = ground[index] === BARE && !garden.ending;
    const seed = promised.find(({ to }) => to === cell);
    return {
      words: [
        say(SIGN_NAMES[ground[index]]),
        seed && say('garden.promised', { gust: seed.gust + 1 }),
        marking?.cells.includes(cell) && say('garden.marked'),
      ],
      description: isOpen ? reachInWords(garden, cell) : undefined,
      isPressable: isOpen,
    };
  };
  const isEmpty = moves.length === 0;
  return (
    <div class="screen play garden" style={{ '--size': sizeOf(garden), '--gusts': design.forecast.length }}>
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
        size={sizeOf(garden)}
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
          <Toolbar
            tools={[
              {
                id: 'undo',
                label: say('garden.undo'),
                icon: 'undo',
                shortcut: 'U Backspace',
                isSpent: isEmpty,
                onPress: () => session.undo(),
              },
              {
                id: 'restart',
                label: say('garden.restart'),
                icon: 'restart',
                shortcut: 'R',
                isSpent: isEmpty,
                onPress: () => session.restart(),
              },
              {
                id: 'hint',
                label: say('garden.hint'),
                icon: 'hint',
                shortcut: 'H',
                onPress: () => session.hint(),
              },
            ]}
          />
        </>
      )}
    </div>
  );
}
