import { SCHOOL } from '../../../src/logic/dandelion/index.ts';
import type { Match } from '../../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../../src/logic/dandelion/puzzles/index.ts';
import { matchAfter } from '../games.ts';

import type { Screen } from '../screen.ts';

const solo = (size: number, count: number): Match => ({
  ...matchAfter({ mode: 'solo', size }, count),
  computer: null,
});
const SCHOOLED: Screen['records'] = {
  exercises: SCHOOL.slice(0, 2).flatMap(({ lessons }) =>
    lessons.slice(0, 3).flatMap(({ exercises }) => exercises.map(({ id }) => id)),
  ),
  puzzlesUnaided: [1, 2, 3],
  beaten: [
    'classic dandelion easy',
    'classic dandelion medium',
    'normal wind easy',
    'basic wind easy',
    'expert wind hard',
  ],
  beatenUnaided: ['classic dandelion easy', 'normal wind easy'],
};
const HINTED = '.note[data-tone=hint]';

export const DANDELION_SCREENS = {
  versus: { isFirstVisit: true, press: ['Versus'], awaits: '.versus' },
  'versus-expert': {
    place: 'versus',
    records: SCHOOLED,
    settings: {
      setup: { mode: 'expert', size: 10, goal: 'cover' },
      players: { side: 'wind', computer: 'hard' },
    },
    others: [matchAfter({ mode: 'normal' }, 4)],
  },
  'versus-solo': { place: 'versus', records: { soloBests: { 6: 36 } }, choose: 'Solo' },
  help: { place: 'versus', press: ['How to play'], awaits: 'dialog' },
  school: { isFirstVisit: true, place: 'school' },
  'school-far': { records: SCHOOLED, place: 'school', press: ['Normal'] },
  slide: { isFirstVisit: true, press: ['School', 'Next'], awaits: '[role=grid]' },
  exercise: {
    place: 'school',
    press: ['Expert', SCHOOL[3].lessons[0].title, 'Skip ahead'],
    awaits: '[role=grid]',
  },
  lesson: { game: matchAfter({ mode: 'basic' }, 1), isFirstVisit: true },
  normal: { game: matchAfter({ mode: 'normal' }, 6) },
  hint: { game: matchAfter({ mode: 'classic' }, 5), press: ['Sure cells', 'Hint'], awaits: HINTED },
  clue: { game: { ...puzzleMatch(13), puzzle: null }, press: ['Hint', 'Next hint'], awaits: '.point.marked' },
  'acted-out': { game: puzzleMatch(13), press: ['Hint', 'Next hint', 'Next hint', 'Next'], awaits: '.tense' },
  'early-end': { game: matchAfter({ mode: 'expert', size: 15 }, 12), awaits: HINTED },
  'by-code': { code: 'normal/c3', press: ['[data-direction=NE]'], awaits: '.send-tool' },
  'expert-7': { game: matchAfter({ mode: 'expert', size: 7 }, 8) },
  'expert-15': { game: matchAfter({ mode: 'expert', size: 15 }, 12) },
  puzzle: { game: puzzleMatch(21) },
  result: { game: matchAfter({ mode: 'classic' }, 14) },
  review: {
    game: matchAfter({ mode: 'normal' }, 16),
    press: ['Review'],
    awaits: '.score-sheet [data-here][data-mistake]',
  },
  scored: { game: { ...matchAfter({ mode: 'scored' }, 8), firstScore: 5 }, press: ['Hint'], awaits: HINTED },
  'scores-help': { game: matchAfter({ mode: 'scored' }, 0), press: ['How to play'], awaits: 'dialog' },
  'scored-halfway': { game: matchAfter({ mode: 'scored' }, 14) },
  'scored-result': { game: { ...matchAfter({ mode: 'scored' }, 14), firstScore: 14, tally: [1, 0] } },
  solo: { game: solo(12, 7), records: { soloBests: { 12: 120 } } },
  'solo-result': { game: solo(8, 14), records: { soloBests: { 8: 60 } } },
  'review-answer': { game: matchAfter({ mode: 'classic' }, 14, 'gusts'), press: ['Review', 'Answer'] },
} satisfies Record<string, Screen>;
