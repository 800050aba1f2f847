import type { Scoring, Side } from '../../../logic/dandelion/modes.ts';
import { countOf } from '../../../logic/words.ts';
import type { Seat } from '../seats.ts';

export const SCORE_SAYS = {
  gameOver: 'Game over',
  secondGame: 'Second game',
  secondGameWaits: 'Scored · Second game',
  rematch: 'Rematch',
  swapSides: 'Swap sides',
  tryAgain: 'Try again',
  backARound: 'Back a round',
  nextSize: (size: number) => `Try ${size}×${size}`,
  draw: 'A draw!',
  perfect: 'Perfect!',
  record: 'You matched the record!',
  newRecord: 'You beat the record!',
  covered: (score: number) => `${score} cells covered.`,
  allCovered: (size: number) => `Every cell of the ${size}×${size} meadow is covered.`,
  bestSoFar: 'That is your best on this board.',
  helped: 'With a hint or a code’s moves, it does not count as your best.',
  canBeFilled: 'This board can be covered completely.',
  matchesWon: (first: string, second: string, [won, lost]: readonly [number, number]) =>
    `Matches won: ${first} ${won}, ${second} ${lost}.`,
  bothScores: (first: number, second: number) =>
    `Wind scored ${first} in the first game, and ${second} in the second.`,
};

export const FIGURES = {
  bare: 'Bare',
  covered: 'Covered',
  yourBest: 'Your best',
  withHelp: 'With help',
  bestKnown: 'Best known',
  games: ['First game', 'Second game'],
  unplayed: '–',
};

/** After the first game, by who was Wind in it. */
export const SCORED: Readonly<Record<Seat, (score: number) => string>> = {
  you: (score) => `You score ${score}.`,
  computer: (score) => `Computer scores ${score}.`,
  first: (score) => `Player 1 scores ${score}.`,
  second: (score) => `Player 2 scores ${score}.`,
  distant: (score) => `Wind scores ${score}.`,
};

/** Likewise. */
export const SWAP: Readonly<Record<Seat, string>> = {
  you: 'Now swap sides: you are Dandelion.',
  computer: 'Now swap sides: you are Wind.',
  first: 'Now swap sides: Player 2 is Wind.',
  second: 'Now swap sides: Player 1 is Wind.',
  distant: 'Now swap sides for the second game.',
};

export function matchWon(seat: Seat, side: Side): string {
  return {
    you: 'You win the match!',
    computer: 'The computer wins.',
    first: 'Player 1 wins!',
    second: 'Player 2 wins!',
    distant: side === 'wind' ? 'The second Wind wins!' : 'The first Wind wins!',
  }[seat];
}

export const GOALS = {
  firstGame: 'Game 1 of 2:',
  secondGame: 'Game 2 of 2:',
  solo: 'Cover all you can.',
  toWin(side: Side, firstScore: number): string {
    if (side === 'wind') return `To win, keep more than ${countOf(firstScore, 'cell')} bare.`;
    return firstScore === 0
      ? 'To draw, cover every cell.'
      : `To win, leave fewer than ${countOf(firstScore, 'cell')} bare.`;
  },
  bests: (own: number | undefined, known: number) =>
    own === undefined ? `Best known: ${known}.` : `Your best: ${own}. Best known: ${known}.`,
};

export const STANDINGS = {
  solo: 'Both sides',
  round: (game: number, round: number, rounds: number) => `Game ${game}, round ${round} of ${rounds}`,
  halfway: (score: number) => `Game 1: Wind scored ${score}`,
  drawn: (score: number) => `Drawn, ${score}–${score}`,
  won: (seat: Seat, high: number, low: number): string =>
    ({
      you: `You won ${high}–${low}`,
      computer: `You lost ${low}–${high}`,
      first: `Player 1 won ${high}–${low}`,
      second: `Player 2 won ${high}–${low}`,
      distant: `Finished, ${high}–${low}`,
    })[seat],
  covered: (score: number, cells: number) =>
    score === cells ? `Perfect: all ${cells}` : `Covered ${score} of ${cells}`,
};

const GUSTS = 'Each gust carries seeds from every flower to the edge. Each wind blows only once.';

/** The first prompt teaches whichever side is to move. */
export const SCORED_TUTORIALS: Readonly<Record<Scoring, (mover: Side) => string[]>> = {
  rivals: (mover) => [
    mover === 'dandelion'
      ? 'Pick a cell to plant a flower. Wind scores every cell that you leave bare.'
      : 'Pick a wind on the compass, or swipe. You score every cell left bare at the end.',
    GUSTS,
    'Each player is Wind for one game of seven rounds. The higher score wins.',
  ],
  partners: (mover) => [
    ...(mover === 'dandelion'
      ? [
          'Pick a cell to plant a flower. You play both sides, to cover all you can.',
          'Now pick a wind on the compass, or swipe. It seeds each cell downwind of a flower.',
        ]
      : [
          'Pick a wind on the compass, or swipe. It seeds each cell downwind of a flower.',
          'Now pick a cell to plant a flower. You play both sides, to cover all you can.',
        ]),
    'Every gust blows on all your flowers, so save the best winds for last.',
  ],
};

export const MORE_WAYS = {
  title: 'More ways to play',
  game: 'Game',
  startAs: 'Start as',
  size: 'Size',
  start: 'Start',
  scored: [
    'Two games on 7×7, one on each side.',
    'As Wind you score every cell left bare, and the higher score wins.',
  ],
  solo: ['Seven flowers, seven gusts, and no opponent.', 'How much of the meadow can you cover?'],
} as const;

export const SCORES_HELP = {
  moves: [
    'Seven rounds:',
    'plant on a bare cell or a seed, then blow one of the eight winds. No wind blows twice.',
  ],
  scored: [
    'Scored:',
    'on 7×7, Wind scores each cell left bare. Swap sides and play again. The higher score wins, and equal scores draw.',
  ],
  solo: ['Solo:', 'you plant every flower and choose every gust, to cover as many cells as you can.'],
  records: [
    'Perfect',
    'is a full cover, which can be done on every board up to 10×10. Find both games under New game, then More ways to play.',
  ],
} as const;
