import type { Cell } from '../../logic/grid.ts';
import { codedOf } from '../../logic/pond/codes.ts';
import type { Rows } from '../../logic/pond/drawing.ts';
import { JOURNEY } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { newJourney, newPractice } from '../../logic/pond/match.ts';
import { FROG, type Sign } from '../../logic/pond/pieces.ts';
import { rewound } from '../../logic/pond/pond.ts';
import { toRows } from '../../logic/pond/rows.ts';
import type { Match } from '../../logic/pond/ways.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { matchOfDrawing, ownPonds } from '../../play/editor/launch.ts';
import type { Cancel } from '../../play/environment.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { wayOf } from '../../play/pond/ways.ts';
import type { Session } from '../../play/session.ts';
import { inked, LineBoard, middleOf, numbered, ring, type Stroke } from '../print/line-art.tsx';
import {
  type Branch,
  Code,
  Figure,
  inSixes,
  type Paper,
  PER_SHEET,
  problemSheet,
  Rules,
  type Worksheet,
} from '../print/paper.tsx';

const PAD: Stroke = ['M1.7-4.6L4.2-6.8A8 8 0 1 1 1.6-7.85z'];
const SHELL = 'M-5 1a5 5.6 0 1 0 10 0a5 5.6 0 1 0-10 0';
const LIMBS = `${ring(2.2, 0, -6.4)}${ring(1.6, -5.4, -2.8)}${ring(1.6, 5.4, -2.8)}${ring(1.6, -5, 5.4)}${ring(1.6, 5, 5.4)}`;

const ART: Readonly<Record<Sign | typeof FROG, readonly Stroke[]>> = {
  '.': [],
  o: [PAD],
  '^': [[ring(8)], ['M0 4.5v-9M-3.5-1L0-4.5 3.5-1', 'bold']],
  '>': [[ring(8)], ['M-4.5 0h9M1-3.5L4.5 0 1 3.5', 'bold']],
  v: [[ring(8)], ['M0-4.5v9M-3.5 1L0 4.5 3.5 1', 'bold']],
  '<': [[ring(8)], ['M4.5 0h-9M-1-3.5L-4.5 0-1 3.5', 'bold']],
  '#': [['M0 8V-8M-3 8L-5.5-6M3 8L5.5-5M-7 8H7'], ['M0-7v5.5M-5.3-5l.9 5M5.3-4l-.9 5', 'bold']],
  L: [
    [ring(8)],
    ['M0 4.5Q-6 4.5-6-2Q-1-2 0 4.5Q1-2 6-2Q6 4.5 0 4.5'],
    ['M0 4.5Q-5-1 0-6Q5-1 0 4.5', 'solid'],
  ],
  b: [[ring(8), 'dashed'], ['M0 5C-7 4.5-3-3 0-6C3-3 7 4.5 0 5'], ['M0 5Q1 0-2.8-2.2M.2 1.6Q1-1 2.8-2.2']],
  T: [[LIMBS], [SHELL, 'solid']],
  t: [
    [LIMBS, 'dashed'],
    [SHELL, 'dashed'],
  ],
  [FROG]: [
    ['M-8 2a8 5.8 0 1 0 16 0a8 5.8 0 1 0-16 0', 'solid'],
    [`${ring(3, -3.8, -4.2)}${ring(3, 3.8, -4.2)}`],
    ['M-4.6 2.2Q0 6.2 4.6 2.2', 'white'],
    [`${ring(0.9, -3.8, -4.2)}${ring(0.9, 3.8, -4.2)}`, 'solid'],
  ],
};

/** Fuller than on screen, since paper never refuses a hop. Each is given if any of its signs is there. */
const RULES: readonly (readonly [signs: string, rule: PlainKey, shown?: string])[] = [
  [FROG, 'sheet.frog'],
  [`o${FROG}`, 'sheet.pad', 'o'],
  ['^>v<', 'sheet.current', '>'],
  ['#', 'sheet.reeds'],
  ['L', 'sheet.lotus'],
  ['b', 'sheet.bud'],
  ['Tt', 'sheet.turtle'],
];

/** Neighbours at a table can be given different ponds of one level. */
const SETS = ['A', 'B', 'C'];

function rulesFor(rows: Rows) {
  const needed = RULES.filter(([signs]) => [...signs].some((sign) => rows.join('').includes(sign)));
  return <Rules art={ART} rules={needed.map(([signs, rule, shown = signs]) => [shown, say(rule)])} />;
}

/** With a route, each landing shows its number in place of its pad. */
function boardOf(rows: Rows, route: readonly Cell[] = []) {
  const landings = [...new Set(route.slice(1))];
  const trail = route.length > 1 && inked([`M${route.map(middleOf).join('L')}`, 'bold']);
  return (
    <LineBoard rows={rows} art={ART} lines="faint" under={trail}>
      {landings.map((cell) => numbered(cell, [...route.keys()].filter((hop) => route[hop] === cell).join()))}
    </LineBoard>
  );
}

function positionOf({ summary, sharings }: Session, rows: Rows, route?: readonly Cell[]) {
  return (
    <>
      {rulesFor(rows)}
      <Figure board={boardOf(rows, route)} name={summary.standing}>
        <Code game={sharings.at(-1)?.game} />
      </Figure>
    </>
  );
}

/** `first` is the first pond's number. */
const sheetOf =
  (app: App, title: string) =>
  (matches: readonly Match[], first: number, show: (sheet: Worksheet) => void): Cancel =>
    app.environment.worker.run('solvePonds', [matches], (solved) => {
      const problems = matches.map((match, index) => {
        const { rows, routes, verdict, text } = solved[index];
        const [number, name] = [first + index, 'seed' in match ? '' : wayOf(match).heading?.(match).name];
        return {
          name: name ? say('sheet.numbered', { number, name }) : say('sheet.pond', { number }),
          board: boardOf(rows),
          task: (
            <>
              {verdict === 'none' && <p>{text}</p>}
              <Code game={codedOf(match)} hasRoom={verdict !== 'none'} />
            </>
          ),
          solvedBoard: boardOf(rows, routes[0]),
          answer: (
            <>
              <p>{wayOf(match).idea?.(match)}</p>
              <p>{text}</p>
            </>
          ),
        };
      });
      show(problemSheet(title, rulesFor(solved.flatMap(({ rows }) => rows)), 'sheet.landings', problems));
    });

function journeySheets(app: App): Branch {
  const branches = JOURNEY.map(({ name, path }, water) =>
    inSixes(
      name,
      path.map((number) => newJourney(water + 1, number)),
      sheetOf(app, say('sheet.waterTitle', { water: name })),
    ),
  );
  return { label: say('pond.way.journey'), question: say('sheet.water'), branches };
}

/** The seeds stay short, since people will type them from paper. */
function levelSheets(app: App): Branch {
  const seed = app.environment.freshSeed();
  const setOf = (level: number, set: string): Branch => {
    const seeds = Array.from({ length: PER_SHEET }, (_, index) => `${seed}${set.toLowerCase()}${index + 1}`);
    const matches = seeds.map((each) => newPractice(each, level));
    return {
      label: set,
      make: (show) => sheetOf(app, say('sheet.levelTitle', { level, set }))(matches, 1, show),
    };
  };
  const branches = Array.from({ length: LEVEL_COUNT }, (_, index) => ({
    label: String(index + 1),
    question: say('sheet.set'),
    branches: SETS.map((set) => setOf(index + 1, set)),
  }));
  return { label: say('sheet.newPonds'), question: say('pond.level'), branches };
}

function ownSheets(app: App): Branch {
  const matches = ownPonds(app).flatMap((game) => matchOfDrawing(game) ?? []);
  return inSixes(say('sheet.myPonds'), matches, sheetOf(app, say('sheet.ownTitle')), say('sheet.noPonds'));
}

export const POND_PAPER: Paper<PondSession> = {
  position(session) {
    const pond = session.pondInView;
    // A cleared pond is empty water, so it is printed as it began, with the route that was taken.
    return pond.pads.length === 0
      ? positionOf(session, toRows(rewound(pond, 0)), pond.trail)
      : positionOf(session, toRows(pond));
  },
  worksheets: (app) => [journeySheets(app), levelSheets(app), ownSheets(app)],
};

export const EDITOR_PAPER: Paper = { position: (session) => positionOf(session, session.game.preview.rows) };
