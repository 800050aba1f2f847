import { FLOWER, type Move, roundOf, SEED, start, toRows } from '../../logic/dandelion/meadow.ts';
import { MODES, type Mode } from '../../logic/dandelion/modes.ts';
import { after } from '../../logic/dandelion/rules.ts';
import { bestKnown } from '../../logic/dandelion/scoring/records.ts';
import { isCell } from '../../logic/grid.ts';
import { FROG, PIECE_KINDS, PIECES, SIGNS } from '../../logic/pond/pieces.ts';
import { linksWork, linkTo } from '../../platform/share.ts';
import { placeOnPath } from '../../play/pond/standing.ts';
import { mannerOf } from '../../play/pond/ways.ts';
import type { Order } from '../../play/worksheets/catalogue.ts';
import type { PondProblem, PuzzleProblem } from '../../play/worksheets/problems.ts';
import { QUESTIONS, SOLO_SIZE } from '../../play/worksheets/questions.ts';
import { meadowRules, PAPER_RULES, POND_ANSWERS, SHEET } from '../../play/worksheets/wording.ts';
import { type Child, h } from '../widgets/dom.ts';
import { qrCode } from '../widgets/qr-code.ts';
import { compassPicture, meadowPicture, pondPicture, signPicture } from './line-art.ts';

/** Its pages are the same for A4 and Letter: the questions, and then the answers. */
export interface Worksheet {
  readonly title: string;
  readonly pages: readonly HTMLElement[];
}

/** A longer link makes a QR code too fine to scan at the size printed. */
const LONGEST_LINK = 130;

function worksheet(
  title: string,
  questions: readonly Child[],
  answers: readonly Child[],
  credit: string,
): Worksheet {
  const page = (aside: Child, body: readonly Child[]): HTMLElement =>
    h(
      'section',
      { part: 'page' },
      h('header', {}, h('h1', {}, title), aside),
      ...body,
      h('footer', {}, credit),
    );
  return {
    title,
    pages: [
      page(h('p', { class: 'name' }, SHEET.name), questions),
      page(h('h2', {}, SHEET.answers), answers),
    ],
  };
}

const rule = (signs: readonly string[], text: string): HTMLElement =>
  h('li', {}, h('span', {}, ...signs.map(signPicture)), text);

const figures = (...each: readonly HTMLElement[]): HTMLElement => h('div', { class: 'figures' }, ...each);

const figure = (picture: SVGElement, ...caption: readonly Child[]): HTMLElement =>
  h('figure', {}, picture, h('figcaption', {}, ...caption));

/** A code breaks after its slashes, since a dash at the end of a line might be taken for a hyphen. */
const codeOf = (code: string): HTMLElement =>
  h('code', {}, ...code.split(/(?<=\/)/).map((part) => h('span', {}, part)));

export function pondSheet({ title }: Order, problems: readonly PondProblem[]): Worksheet {
  const signs = problems.flatMap(({ rows }) => rows).join('');
  const pieces = PIECE_KINDS.flatMap((kind) => {
    const own = SIGNS.filter((sign) => PIECES[sign].kind === kind);
    if (!own.some((sign) => signs.includes(sign))) return [];
    return rule(kind === 'turtle' ? own : own.slice(0, 1), PAPER_RULES[kind]);
  });
  const nameOf = ({ match }: PondProblem, index: number): HTMLElement => {
    const name = 'seed' in match ? '' : (mannerOf(match).heading?.(match).name ?? '');
    return h('h3', {}, SHEET.pond('number' in match ? placeOnPath(match) : index + 1, name));
  };
  const question = (problem: PondProblem, index: number): HTMLElement => {
    const link = linkTo(problem.code);
    const qr = linksWork() && link.length <= LONGEST_LINK && h('div', { class: 'qr' }, qrCode(link));
    const warning = problem.answer.verdict === 'none' && h('p', {}, POND_ANSWERS.none);
    return figure(pondPicture(problem.rows), nameOf(problem, index), warning || qr, codeOf(problem.code));
  };
  const answer = (problem: PondProblem, index: number): HTMLElement => {
    const { verdict, routes } = problem.answer;
    const said = POND_ANSWERS[verdict === 'too-dense' && routes.length > 0 ? 'found' : verdict];
    const words = mannerOf(problem.match).idea?.(problem.match);
    const idea = words && h('p', {}, words);
    return figure(pondPicture(problem.rows, routes[0]), nameOf(problem, index), idea, h('p', {}, said));
  };
  return worksheet(
    title,
    [
      h('ul', {}, rule([FROG], SHEET.frog), rule(['o'], SHEET.pads), ...pieces),
      figures(...problems.map(question)),
    ],
    [h('p', {}, SHEET.landings), figures(...problems.map(answer))],
    SHEET.pondCredit,
  );
}

function rulesOf(mode: Mode): HTMLElement {
  const { planting, blowing, winning } = meadowRules(mode);
  return h(
    'ul',
    {},
    rule([FLOWER], planting),
    rule([SEED], blowing),
    h('li', { class: 'wide' }, h('b', {}, winning)),
  );
}

export function puzzleSheet(
  { title, mode }: Order & { kind: 'puzzles' },
  problems: readonly PuzzleProblem[],
): Worksheet {
  const question = ({ number, code, meadow }: PuzzleProblem): HTMLElement =>
    figure(
      meadowPicture(toRows(meadow)),
      h('h3', {}, SHEET.puzzle(number)),
      h(
        'p',
        {},
        SHEET.round(roundOf(meadow), MODES[mode].rounds),
        h('br'),
        h('b', {}, SHEET.toMove[meadow.turn]),
      ),
      compassPicture(meadow),
      codeOf(code),
    );
  const answer = ({ number, meadow, answer: { line, text, cells } }: PuzzleProblem): HTMLElement => {
    const [move, ...rest] = line;
    return figure(
      meadowPicture(toRows(meadow), isCell(move) ? move : undefined, cells),
      h('h3', {}, SHEET.puzzle(number)),
      h('p', {}, h('b', {}, SHEET.move[meadow.turn](move)), ` ${text}`),
      rest.length > 0 && h('p', {}, SHEET.bestPlay(rest)),
    );
  };
  return worksheet(
    title,
    [rulesOf(mode), h('p', {}, SHEET.findTheMove), figures(...problems.map(question))],
    [h('p', {}, SHEET.markings), figures(...problems.map(answer))],
    SHEET.puzzleCredit,
  );
}

function roundsOf(moves: readonly Move[]): HTMLElement[] {
  return moves
    .filter(isCell)
    .map((cell, round) => h('p', {}, SHEET.played(round + 1, cell, moves[2 * round + 1])));
}

export function blankSheet({ title, mode }: Order & { kind: 'blanks' }): Worksheet {
  const meadow = start(mode === 'solo' ? { mode, size: SOLO_SIZE } : { mode });
  const { rounds, scoring } = MODES[mode];
  const blank = (): HTMLElement =>
    figure(
      meadowPicture(toRows(meadow)),
      compassPicture(meadow),
      h('p', {}, SHEET.rounds),
      h(
        'div',
        { class: 'ticks' },
        ...Array.from({ length: rounds }, (_, round) => h('span', {}, String(round + 1))),
      ),
      h('p', { class: 'blank' }, SHEET.result[scoring ?? 'winner']),
    );
  const questions = QUESTIONS[mode];
  const record = mode === 'solo' && bestKnown(SOLO_SIZE);
  return worksheet(
    title,
    [
      rulesOf(mode),
      figures(blank(), blank(), blank(), blank()),
      h('h2', {}, SHEET.investigate),
      h('ol', {}, ...questions.map(([question]) => h('li', {}, question))),
    ],
    [
      h(
        'ol',
        {},
        ...questions.map(([question, answer]) => h('li', {}, h('b', {}, question), h('p', {}, answer))),
      ),
      record && figures(figure(meadowPicture(toRows(after(meadow, record))), ...roundsOf(record))),
    ],
    SHEET.blankCredit,
  );
}
