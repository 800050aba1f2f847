import { DIFFICULTY_NAMES } from '../../logic/dandelion/school/index.ts';
import { isSolved, type Region, type Stop } from './model.ts';

const STATES: Readonly<Record<Stop['state'], string>> = {
  locked: 'locked',
  open: 'not yet solved',
  solved: 'solved',
  unaided: 'solved with no hint',
};
const SIDES = { dandelion: 'as Dandelion', wind: 'as Wind' };

export const MAP_WORDS = {
  regions: 'Parts of the map',
  signposts: 'Other ways to play',
  menu: 'Menu',
  help: 'How to play',
  done: 'done',
};

/** "3, The Long Way, solved with no hint". */
export function stopLabel({ kind, number, name, side, difficulty, state, isNext }: Stop): string {
  const isEndless = kind === 'endless' && state !== 'locked';
  return [
    !name.endsWith(` ${number}`) && number,
    name,
    side && SIDES[side],
    difficulty && DIFFICULTY_NAMES[difficulty].toLowerCase(),
    !isEndless && (isNext ? 'next' : STATES[state]),
  ]
    .filter(Boolean)
    .join(', ');
}

export function regionLabel({ name, isLocked, stops }: Region): string {
  return isLocked ? `${name}, locked` : `${name}, ${stops.filter(isSolved).length} solved`;
}

export function regionSentence({ name, note, blurb }: Region): string {
  return `${name}. ${blurb ?? note}`;
}

export function lockedSentence({ kind }: Stop): string {
  return kind === 'endless'
    ? 'Finish the Journey to open endless ponds.'
    : 'Solve the stops before it first.';
}
