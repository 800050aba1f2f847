import type { ComponentChildren } from 'preact';
import { windName } from '../../logic/dandelion/compass.ts';
import { BARE, cellsWith, type Move, roundOf, toRows } from '../../logic/dandelion/meadow.ts';
import { MODES } from '../../logic/dandelion/modes.ts';
import { legalMoves } from '../../logic/dandelion/rules.ts';
import { type Cell, type Direction, isCell } from '../../logic/grid.ts';
import { say, sentences } from '../../logic/say.ts';
import {
  type Aim,
  type Display,
  type Heading,
  spokenCells,
  type Tool,
} from '../../play/dandelion/display.ts';
import { type Reach, sureIn } from '../../play/dandelion/reach.ts';
import { sideName } from '../../play/dandelion/seats.ts';
import type { Message } from '../../play/message.ts';
import { Board, type BoardGrid, type CellLook } from '../kit/board.tsx';
import { Button, type ButtonProps, classes, HINT, RESTART, Stat, Toolbar, UNDO } from '../kit/controls.tsx';
import { Note } from '../kit/note.tsx';
import { Compass } from './compass.tsx';
import { MEADOW_MINIATURE } from './miniature.ts';
import { MoveStrip } from './move-strip.tsx';
import { EndingPicture, GROUND_NAMES, Portrait } from './pictures.tsx';

const LOOKS: Readonly<Record<Tool['purpose'], Pick<ButtonProps, 'icon' | 'shortcut'>>> = {
  undo: UNDO,
  restart: RESTART,
  hint: HINT,
  sure: { icon: 'sprout' },
  why: { icon: 'look' },
  previous: { icon: 'previous' },
  next: { icon: 'next' },
  play: { icon: 'play' },
  close: { icon: 'close' },
  send: { icon: 'share' },
};

/** What the player's hands are doing on the board and the compass. */
export interface Hands {
  readonly grid: BoardGrid;
  readonly selected: Move | null;
  point(move: Move | null): void;
  press(cell: Cell, isImprecise: boolean): void;
  pressWind(wind: Direction): void;
}

interface BoardPageProps {
  readonly bar: ComponentChildren;
  readonly display: Display;
  readonly note: Message;
  readonly reach: Reach | null;
  readonly hands: Hands;
}

/** The board of a match, a review or a lesson. */
export function BoardPage({ bar, display, note, reach, hands }: BoardPageProps) {
  const { meadow, real, heading, tense, tag, awaits, isRiddle, marking, tools } = display;
  const sure = sureIn(display);
  const legal = awaits === 'player' ? legalMoves(meadow) : [];
  const isWindInHand = awaits === 'player' && meadow.turn === 'wind';
  const homeTool = tools.find(
    ({ purpose }) => purpose === 'send' || (purpose === 'next' && awaits === 'nobody'),
  );
  const describe = (cell: Cell, index: number): CellLook => ({
    words: [
      say(GROUND_NAMES[meadow.ground[index]]),
      real && real.ground[index] !== meadow.ground[index] && say('meadow.imagined'),
      marking.better?.includes(cell) && say('meadow.starred'),
      marking.wrong === cell && say('meadow.crossed'),
      marking.cells?.includes(cell) && say('meadow.marked'),
      sure.includes(cell) && say('meadow.willFill'),
    ],
    description: reach?.kind === 'flower' && reach.cell === cell ? spokenReach(reach) : undefined,
    isPressable: legal.includes(cell),
  });
  return (
    <div class={classes('screen play dandelion', 'moves' in heading && 'reviewing')} data-tense={tense}>
      {bar}
      <div class="info paper">
        <div class="standing">
          {'moves' in heading ? (
            <MoveStrip strip={heading} isHome={!homeTool} />
          ) : (
            <Figures display={display} heading={heading} />
          )}
          <div class="aims">
            {display.aims.map((aim) => (
              <AimLine key={aim.name} aim={aim} />
            ))}
          </div>
        </div>
        {'newGame' in heading && heading.newGame && (
          <Button
            label={heading.newGame.label}
            icon="flag"
            look="tile"
            class="new-game"
            onPress={heading.newGame.run}
          />
        )}
      </div>
      <Board
        grid={hands.grid}
        rows={toRows(meadow)}
        look={MEADOW_MINIATURE}
        name={say('meadow.name')}
        selected={isCell(hands.selected) ? hands.selected : null}
        describe={describe}
        onPoint={(cell) => hands.point(cell)}
        onPress={(cell, isImprecise) => hands.press(cell, isImprecise)}
      >
        {tag && <p class="tense pill">{tag}</p>}
      </Board>
      <Compass
        meadow={meadow}
        isActive={isWindInHand}
        home={isWindInHand && !homeTool ? (isRiddle ? 'hub' : 'point') : null}
        marking={marking}
        alone={reach?.kind === 'flower' ? reach.alone : reach?.kind === 'wind' ? [reach] : []}
        onPoint={(wind) => hands.point(wind)}
        onPress={(wind) => hands.pressWind(wind)}
      />
      <Note message={note} />
      <Toolbar
        tools={tools.map((tool) => ({
          ...tool,
          ...LOOKS[tool.purpose],
          id: tool.purpose,
          isHome: tool === homeTool,
          onPress: tool.run,
        }))}
      />
      <div class="perch slot" />
    </div>
  );
}

function Figures({
  display: { meadow, cast },
  heading: { side, turn, page, score },
}: {
  display: Display;
  heading: Heading;
}) {
  return (
    <>
      <div class="turn">
        {/* A new picture loads after the frame, but a changed one would hold up the move. */}
        <Portrait key={side} side={side} level={cast?.[side]} />
        <Stat name={turn} value={sideName(side)} />
      </div>
      {page && <Stat {...page} />}
      <Stat name={say('meadow.round')} value={roundOf(meadow)} outOf={MODES[meadow.setup.mode].rounds} />
      <Stat {...(score ?? { name: say('meadow.bare'), value: cellsWith(meadow, BARE).length })} />
    </>
  );
}

function AimLine({ aim: { name, text, picture } }: { aim: Aim }) {
  return (
    <p>
      <b>{name} </b>
      <span>{picture && <EndingPicture {...picture} />}</span>
      <span>{text} </span>
    </p>
  );
}

function spokenReach({ seeds, alone }: Extract<Reach, { kind: 'flower' }>): string {
  return sentences(
    say('meadow.reaches', { count: seeds.length, cells: spokenCells(seeds) }),
    ...alone.map(
      ({ wind, cells }) =>
        cells.length > 0 && say('meadow.onlyReaches', { wind: windName(wind), cells: spokenCells(cells) }),
    ),
  );
}
