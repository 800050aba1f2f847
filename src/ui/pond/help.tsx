import type { ArtName } from '../../assets/art.ts';
import type { DrawnSign } from '../../assets/pieces.ts';
import { type Point, pointOf } from '../../logic/grid.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { PIECE_KINDS } from '../../logic/pond/pieces.ts';
import { TO_WIN } from '../../logic/pond/run.ts';
import { PENALTY_MS, STREAK_STEP } from '../../logic/pond/rush/rules.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { PIECE_RULES } from '../../play/pond/commentary.ts';
import { diagramsOn, glossary, type HelpPage, openHelp } from '../kit/help.tsx';
import { Emblem } from '../kit/pictures.tsx';
import { PIECE_LOOKS, SignEmblem } from './pieces.tsx';

/** The letters that a diagram has besides the signs of a pond's rows. */
const LETTERS: Readonly<Partial<Record<string, readonly ArtName[]>>> = {
  '~': [],
  O: ['glow', 'pad'],
  x: ['padSunk', 'ripple'],
  '?': ['pad', 'markTrouble'],
  '|': ['flow'],
  l: ['pad', 'fallen'],
};

type Lesson = readonly [rows: string, title: PlainKey, caption: PlainKey, line?: string];

const RULES: readonly Lesson[] = [
  ['~O~~ ~@~O ~O~~ ~o~o', 'pond.help.hop', 'pond.help.hopText'],
  ['~o~~ ~x~@ ~o~~ ~o~O', 'pond.help.sink', 'pond.help.sinkText'],
  ['~@~~ ~x~? ~x~~ ~x~x', 'pond.help.stuck', 'pond.help.stuckText'],
  ['~o~T @L~o ~#b~ ~o~^', 'pond.map.title', 'pond.help.journeyText'],
  ['~oo~ @oo~ ~~~~ ~~o~', 'pond.tool.pencil', 'pond.help.pencilText', 'a2 b2 b1 c1'],
];

/** A test checks that each line ends its pond's one route. */
export const TACTICS: readonly Lesson[] = [
  ['~oo~ @oo~ ~~~~ ~~?~', 'pond.tactic.end', 'pond.tactic.endText', 'c2 c4'],
  ['~??~ @oo~ ~~~~ ~~o~', 'pond.tactic.passage', 'pond.tactic.passageText', 'b2 b1 c1 c2 c4'],
  ['oo~~ @?~~ ~~~~ ~o~o', 'pond.tactic.bridge', 'pond.tactic.bridgeText', 'a2 a1 b1 b2 b4 d4'],
  ['~~~~ o@o~ ~~~~ o~~~', 'pond.tactic.back', 'pond.tactic.backText', 'b2 c2 a2 a4'],
  ['~~~~ @L~o ~~~~ ~oo~', 'pond.tactic.lotus', 'pond.tactic.lotusText', 'a2 b2 d2 b2 b4 c4'],
  ['~~~~ @o~t oo~~ ~~~~', 'pond.tactic.turtle', 'pond.tactic.turtleText', 'a2 a3 b3 b2 d2'],
];

/** A dot on each landing. A hop that turns straight back bows, to keep clear of the one before. */
function pathOf(points: readonly Point[]): string {
  const hops = points.slice(1).map((to, index) => {
    const [before, from] = [points[Math.max(0, index - 1)], points[index]];
    const bow = (from.x - before.x) * (to.x - from.x) < 0 ? 0.9 : 0;
    return `Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - bow} ${to.x} ${to.y}`;
  });
  const dots = points.map(({ x, y }) => `M${x} ${y - 0.04}a.04 .04 0 1 0 .001 0`);
  return [`M${points[0].x} ${points[0].y}`, ...hops, ...dots].join('');
}

const diagram = diagramsOn('water', (letter) => {
  const layers = LETTERS[letter];
  return layers ? <Emblem layers={layers} /> : <SignEmblem sign={letter as DrawnSign} />;
});

function lesson([rows, title, caption, line]: Lesson) {
  const pencilled = line && (
    <svg class="pencil-line" viewBox="-.5 -.5 4 4" aria-hidden="true">
      <path d={pathOf(line.split(' ').map(pointOf))} />
    </svg>
  );
  return diagram(rows, say(title), say(caption), pencilled);
}

export const PIECES_HELP: HelpPage = {
  name: 'common.pieces',
  Page: () =>
    PIECE_KINDS.map((kind) => lesson([PIECE_LOOKS[kind].diagram, PIECE_LOOKS[kind].name, PIECE_RULES[kind]])),
};

const PAGES: readonly HelpPage[] = [
  {
    name: 'pond.help.rules',
    Page: () => [
      ...RULES.map(lesson),
      diagram(
        '~x~~ ~x~x ~x~~ ~x~@',
        say('pond.way.run'),
        say('pond.help.runText', { ...TO_WIN, total: LEVEL_COUNT }),
      ),
      diagram(
        '~~~~ ~@O~ ~Oo~ ~~~~',
        say('rush.title'),
        say('rush.help', { seconds: PENALTY_MS / 1000, step: STREAK_STEP }),
      ),
    ],
  },
  PIECES_HELP,
  { name: 'pond.help.tactics', Page: () => TACTICS.map(lesson) },
  glossary('common.keys', () => [
    [say('guide.arrows'), say('pond.keys.arrowsText')],
    [say('pond.keys.look'), say('pond.keys.lookText')],
    [say('pond.keys.tools'), say('pond.keys.toolsText')],
    [say('pond.keys.pencil'), say('pond.keys.pencilText')],
  ]),
];

export function openPondHelp(atPieces = false): void {
  openHelp(PAGES, atPieces ? PIECES_HELP.name : undefined);
}
