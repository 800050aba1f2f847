import type { Mode } from '../../logic/dandelion/modes.ts';
import { SCHOOL } from '../../logic/dandelion/school/index.ts';
import { JOURNEY } from '../../logic/pond/journey/index.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { newJourney, newPractice } from '../../logic/pond/match.ts';
import type { Match } from '../../logic/pond/ways.ts';
import { capitalised } from '../../logic/words.ts';
import type { App } from '../app.ts';
import { ownPonds } from '../pond/editor/launch.ts';
import { PAPER_MODES, type PaperMode } from './questions.ts';
import { MENUS, TITLES } from './wording.ts';

const PER_SHEET = 6;
/** Neighbours at a table can be given different ponds of one level. */
const SETS = ['a', 'b', 'c'];

/** What one worksheet holds. */
export type Order = { readonly title: string } & (
  | { readonly kind: 'ponds'; readonly matches: readonly Match[] }
  | { readonly kind: 'puzzles'; readonly mode: Mode; readonly numbers: readonly number[] }
  | { readonly kind: 'blanks'; readonly mode: PaperMode }
);

/** A question, each of whose answers leads to a worksheet or to another question. */
export interface Menu {
  readonly name: string;
  readonly options: readonly { readonly label: string; readonly value: Menu | Order }[];
  /** Why there are no options. */
  readonly lack?: string;
}

/** The last sheet reaches back, so that it is as full as the rest. */
function inSixes(numbers: readonly number[], orderOf: (six: number[]) => Order): Menu {
  const options = Array.from({ length: Math.ceil(numbers.length / PER_SHEET) }, (_, sheet) => {
    const end = (sheet + 1) * PER_SHEET;
    const six = numbers.slice(0, end).slice(-PER_SHEET);
    return { label: MENUS.range(six[0], six[six.length - 1]), value: orderOf(six) };
  });
  return { name: MENUS.which, options };
}

function pondsInSixes(title: string, ponds: readonly Match[]): Menu {
  return inSixes(
    ponds.map((_, index) => index + 1),
    (six) => ({ kind: 'ponds', title, matches: six.map((number) => ponds[number - 1]) }),
  );
}

function waters(): Menu {
  const options = JOURNEY.map(({ name, ponds }, water) => {
    const matches = ponds.map((_, index) => newJourney(water + 1, index + 1));
    return { label: name, value: pondsInSixes(TITLES.water(name), matches) };
  });
  return { name: MENUS.water, options };
}

/** The seeds stay short, since people will type them from paper. */
function levels(seed: string): Menu {
  const setOf = (level: number, set: string): Order => ({
    kind: 'ponds',
    title: TITLES.level(level, capitalised(set)),
    matches: Array.from({ length: PER_SHEET }, (_, index) => newPractice(`${seed}${set}${index + 1}`, level)),
  });
  const options = Array.from({ length: LEVEL_COUNT }, (_, index) => ({
    label: String(index + 1),
    value: {
      name: MENUS.set,
      options: SETS.map((set) => ({ label: capitalised(set), value: setOf(index + 1, set) })),
    },
  }));
  return { name: MENUS.level, options };
}

function myPonds(app: App): Menu {
  const ponds = ownPonds(app).map(({ match }) => match);
  return { ...pondsInSixes(TITLES.own, ponds), lack: MENUS.noOwnPonds };
}

export function pondWorksheets(app: App): Menu {
  const options = [
    { label: MENUS.journey, value: waters() },
    { label: MENUS.levels, value: levels(app.environment.freshSeed()) },
    { label: MENUS.own, value: myPonds(app) },
  ];
  return { name: MENUS.sheet, options };
}

export function dandelionWorksheets(): Menu {
  const chapters = SCHOOL.filter(({ puzzles }) => puzzles.length > 0).map(({ id: mode, puzzles }) => ({
    label: capitalised(mode),
    value: inSixes(
      puzzles.map(({ number }) => number),
      (numbers) => ({ kind: 'puzzles', title: TITLES.puzzles(mode), mode, numbers }),
    ),
  }));
  const boards = PAPER_MODES.map((mode) => ({
    label: capitalised(mode),
    value: { kind: 'blanks', title: TITLES.blanks(mode), mode } as const,
  }));
  const options = [
    { label: MENUS.puzzles, value: { name: MENUS.chapter, options: chapters } },
    { label: MENUS.blanks, value: { name: MENUS.rules, options: boards } },
  ];
  return { name: MENUS.sheet, options };
}
