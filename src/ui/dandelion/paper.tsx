import { moveName } from '../../logic/dandelion/compass.ts';
import {
  FLOWER,
  type Meadow,
  OBSTACLE,
  roundOf,
  SEED,
  start,
  toRows,
  windsLeft,
} from '../../logic/dandelion/meadow.ts';
import { MODES, type Mode, modeName } from '../../logic/dandelion/modes.ts';
import { puzzleName } from '../../logic/dandelion/puzzles/numbered.ts';
import { after } from '../../logic/dandelion/rules.ts';
import { school } from '../../logic/dandelion/school/index.ts';
import { bestKnown } from '../../logic/dandelion/scoring/records.ts';
import type { Setup } from '../../logic/dandelion/setup.ts';
import type { solvePuzzles } from '../../logic/dandelion/worksheet.ts';
import type { CodedGame } from '../../logic/games.ts';
import { type Cell, isCell, STEPS } from '../../logic/grid.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import type { Classroom } from '../../play/dandelion/lesson.ts';
import type { DandelionSession } from '../../play/dandelion/session.ts';
import { Drawing, inked, type LineArt, LineBoard, label, on, pointing, ring } from '../print/line-art.tsx';
import {
  type Branch,
  Code,
  Figure,
  inSixes,
  type Paper,
  problemSheet,
  Rules,
  type Worksheet,
} from '../print/paper.tsx';

export const MEADOW_ART: LineArt = {
  [SEED]: [[ring(1.9), 'solid']],
  [FLOWER]: [['M0-7V7M-7 0H7M-5-5L5 5M-5 5L5-5', 'bold'], [ring(2.6)]],
  [OBSTACLE]: [['M-7.5 6L-6-2-1-6.5 5-4.5 7.5 2 6.5 6z', 'solid']],
};

const GOALS = {
  'keep-a-gap': 'sheet.keepAGap',
  'last-cell': 'sheet.lastCell',
  cover: 'sheet.cover',
  rivals: 'sheet.rivals',
  partners: 'sheet.partners',
} as const;

/** Large enough that a full cover takes some finding, and small enough for a pencil. */
const SOLO_SIZE = 8;

type Question = readonly [question: PlainKey, answer: PlainKey | { middle: number; edge: number }];

const REACH: Question = ['sheet.reach', { middle: 16, edge: 12 }];
const FILL: Question = ['sheet.fill', 'sheet.fillAnswer'];

/** Expert's blooms and rocks are too much bookkeeping for paper. */
const QUESTIONS: readonly (readonly [Mode, ...Question[]])[] = [
  ['normal', REACH, ['sheet.corner', 'sheet.cornerAnswer'], ['sheet.loses', 'sheet.losesAnswer']],
  [
    'basic',
    ['sheet.cross', 'sheet.crossAnswer'],
    ['sheet.gap', 'sheet.gapAnswer'],
    ['sheet.wins', 'sheet.winsAnswer'],
  ],
  ['classic', REACH, FILL, ['sheet.perfect', 'sheet.perfectAnswer']],
  ['scored', ['sheet.reach', { middle: 24, edge: 18 }], FILL, ['sheet.lowest', 'sheet.lowestAnswer']],
  [
    'solo',
    ['sheet.order', 'sheet.orderAnswer'],
    ['sheet.all', 'sheet.allAnswer'],
    ['sheet.largest', 'sheet.largestAnswer'],
  ],
];

function rulesOf({ mode, goal }: Setup) {
  const { plantsOnSeeds, windRepeats, blooms, scoring, rounds, summary } = MODES[mode];
  return (
    <Rules
      art={MEADOW_ART}
      rules={[
        [FLOWER, say(plantsOnSeeds ? 'sheet.plantAny' : 'sheet.plantBare')],
        [SEED, say(windRepeats ? 'sheet.blowAgain' : 'sheet.blowOnce')],
        ...(blooms ? [[OBSTACLE, say(summary)] as const] : []),
        ['', say(GOALS[scoring ?? goal], { rounds })],
      ]}
    />
  );
}

/** `answer` is a move to ring, and `marked` are cells to box. */
function boardOf(meadow: Meadow, answer?: string, marked: readonly Cell[] = []) {
  const boxes = marked
    .filter((cell) => cell !== answer)
    .map((cell) => on(cell, inked(['M-8-8H8V8H-8z', 'dashed'])));
  const ringed = isCell(answer) && on(answer, inked([ring(7.5), 'bold']));
  return <LineBoard rows={toRows(meadow)} art={MEADOW_ART} under={[boxes, ringed]} />;
}

/** The mode's winds, with those that have blown crossed out. */
function compassOf(meadow: Meadow) {
  const left = windsLeft(meadow);
  return (
    <Drawing class="compass" viewBox="-42 -42 84 84">
      {MODES[meadow.setup.mode].directions.map((wind) => {
        const { x, y } = STEPS[wind];
        const [across, down] = [x, y].map((step) => (step * 31) / Math.hypot(x, y));
        return left.includes(wind)
          ? [pointing(wind, ['M0-4V-14M0-20l-3 7h6z', 'solid']), label(moveName(wind), 10, across, down)]
          : [pointing(wind, ['M0-4V-19', 'faint']), inked([`M${across - 3} ${down - 3}l6 6m0-6l-6 6`])];
      })}
    </Drawing>
  );
}

const turnOf = (meadow: Meadow): string =>
  say('sheet.turn', { round: roundOf(meadow), rounds: MODES[meadow.setup.mode].rounds, side: meadow.turn });

const titleOf = (mode: Mode): string => say('sheet.meadowTitle', { mode: modeName(mode) });

function puzzleSheet(puzzles: ReturnType<typeof solvePuzzles>, first: number): Worksheet {
  const { setup } = puzzles[0].meadow;
  const problems = puzzles.map(({ number, meadow, text, cells, line: [move, ...rest] }, index) => ({
    name: say('sheet.numbered', { number: first + index, name: puzzleName(number) }),
    board: boardOf(meadow),
    task: (
      <>
        <p>{turnOf(meadow)}</p>
        {compassOf(meadow)}
        <Code game={{ kind: 'puzzle', id: number }} hasRoom={false} />
      </>
    ),
    solvedBoard: boardOf(meadow, move, cells),
    answer: (
      <>
        <p>
          <b>{say('sheet.move', { side: meadow.turn, move: moveName(move) })}</b> {text}
        </p>
        {rest.length > 0 && <p>{say('sheet.bestPlay', { moves: rest.map(moveName).join(', ') })}</p>}
      </>
    ),
  }));
  const rules = [rulesOf(setup), <p key="task">{say('sheet.findMove')}</p>];
  return problemSheet(titleOf(setup.mode), rules, 'sheet.markings', problems);
}

function blankSheet(mode: Mode, questions: readonly Question[]): Worksheet {
  const { rounds, scoring } = MODES[mode];
  const isSolo = scoring === 'partners';
  const meadow = start(isSolo ? { mode, size: SOLO_SIZE } : { mode });
  const record = isSolo && bestKnown(SOLO_SIZE);
  const blanks = [1, 2, 3, 4].map((game) => (
    <Figure key={game} board={boardOf(meadow)}>
      {compassOf(meadow)}
      <p>{say('sheet.rounds')}</p>
      <div class="ticks">
        {Array.from({ length: rounds }, (_, round) => (
          <span key={round}>{round + 1}</span>
        ))}
      </div>
      <p class="blank">{say('sheet.result', { scoring: scoring ?? 'none' })}</p>
    </Figure>
  ));
  return {
    title: titleOf(mode),
    questions: (
      <>
        {rulesOf(meadow.setup)}
        <div class="figures">{blanks}</div>
        <h2>{say('sheet.investigate')}</h2>
        <ol>
          {questions.map(([question]) => (
            <li key={question}>{say(question)}</li>
          ))}
        </ol>
      </>
    ),
    answers: (
      <>
        <ol>
          {questions.map(([question, answer]) => (
            <li key={question}>
              <b>{say(question)}</b>
              <p>{typeof answer === 'string' ? say(answer) : say('sheet.reachAnswer', answer)}</p>
            </li>
          ))}
        </ol>
        {record && (
          <Figure board={boardOf(after(meadow, record))}>
            {record.filter(isCell).map((cell, round) => (
              <p key={cell}>
                {say('sheet.played', { round: round + 1, cell, wind: moveName(record[2 * round + 1] ?? '') })}
              </p>
            ))}
          </Figure>
        )}
      </>
    ),
  };
}

function worksheets({ environment: { worker } }: App): Branch[] {
  const chapters = school()
    .filter(({ puzzles }) => puzzles.length > 0)
    .map(({ title, puzzles }) =>
      inSixes(
        title,
        puzzles.map(({ number }) => number),
        (six, first, show) => worker.run('solvePuzzles', [six], (solved) => show(puzzleSheet(solved, first))),
      ),
    );
  const blanks = QUESTIONS.map(
    ([mode, ...questions]): Branch => ({
      label: modeName(mode),
      make: (show) => void show(blankSheet(mode, questions)),
    }),
  );
  return [
    { label: say('sheet.puzzles'), question: say('common.rules'), branches: chapters },
    { label: say('sheet.blanks'), question: say('common.rules'), branches: blanks },
  ];
}

function positionOf(meadow: Meadow, ending?: string, game?: CodedGame) {
  return (
    <>
      {rulesOf(meadow.setup)}
      <Figure board={boardOf(meadow)} name={meadow.winner ? ending : turnOf(meadow)}>
        {compassOf(meadow)}
        <Code game={game} />
      </Figure>
    </>
  );
}

export const DANDELION_PAPER: Paper<DandelionSession> = {
  credit: () => say('sheet.credit'),
  position: (session) =>
    positionOf(
      (session.lookBack ?? session).display.meadow,
      session.summary.standing,
      session.sharings[0]?.game,
    ),
  worksheets,
};

/** A lesson is no kept game, so its scene offers it for printing, until the signal. */
export async function offerLesson(classroom: Classroom, signal: AbortSignal): Promise<void> {
  const { offerPosition } = await import('../print/printout.tsx');
  if (signal.aborted) return;
  offerPosition(
    DANDELION_PAPER,
    () =>
      !signal.aborted && {
        title: classroom.lesson.title,
        body: [positionOf(classroom.display.meadow), <p key="note">{classroom.note.text}</p>],
      },
  );
}
