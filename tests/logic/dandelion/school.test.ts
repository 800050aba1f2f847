import { describe, expect, onTestFinished, test } from 'vitest';
import { isSettledEarlier, needsIdea } from '../../../scripts/school/exercise.ts';
import { playbookFor } from '../../../src/logic/dandelion/ideas/playbook.ts';
import { lessonFor, SCHOOL } from '../../../src/logic/dandelion/index.ts';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { groundAt, windsLeft } from '../../../src/logic/dandelion/meadow.ts';
import { SIDES } from '../../../src/logic/dandelion/modes.ts';
import { puzzleMatch } from '../../../src/logic/dandelion/puzzles/index.ts';
import { PUZZLE_COUNT } from '../../../src/logic/dandelion/puzzles/numbered.ts';
import { school } from '../../../src/logic/dandelion/school/index.ts';
import { trySolve } from '../../../src/logic/dandelion/solver/index.ts';
import { speak } from '../../../src/logic/say.ts';
import { EVERY_SETUP, words } from './helpers.ts';
import { expectPlainWords } from './ideas/checks.ts';

const LESSONS = SCHOOL.flatMap(({ lessons }) => lessons);

/** Saves hold these. Add to them, but change none. */
const EXERCISES = {
  'classic-aim': 3,
  'classic-hold-back': 3,
  'classic-two-winds': 3,
  'classic-strand': 3,
  'classic-worst-gap': 2,
  'classic-count': 3,
  'normal-save-one': 3,
  'normal-never-one': 2,
  'normal-no-sweep': 2,
  'normal-sweep': 3,
  'normal-shelter': 2,
  'normal-cover-the-rest': 3,
  'normal-hold-back': 3,
  'basic-share-lines': 3,
  'basic-big-gust': 2,
  'basic-room': 3,
  'basic-take-spares': 2,
  'expert-bloom': 2,
  'expert-rock': 3,
  'expert-starve': 2,
  'expert-strand': 2,
};

test('ids stay as they were saved', () => {
  expect(SCHOOL.map(({ game }) => game.id)).toEqual(words('normal-game classic-game basic-game expert-game'));
  for (const [id, count] of Object.entries(EXERCISES)) {
    const ids = LESSONS.find((lesson) => lesson.id === id).exercises.map((exercise) => exercise.id);
    expect(ids.slice(0, count)).toEqual(Array.from({ length: count }, (_, index) => `${id}-${index + 1}`));
  }
  expect(LESSONS.map(({ id }) => id).sort()).toEqual(Object.keys(EXERCISES).sort());
});

test.each(SCHOOL)(
  '$id has three lessons or more, for both sides, under one set of rules',
  ({ id, lessons }) => {
    expect(lessons.length).toBeGreaterThanOrEqual(3);
    expect(new Set(lessons.map(({ side }) => side))).toEqual(new Set(SIDES));
    const positions = lessons.flatMap(({ slides, exercises }) => [...slides, ...exercises]);
    expect(new Set(positions.map(({ setup }) => setup.mode))).toEqual(new Set([id]));
  },
);

test('each puzzle is in its mode’s chapter, with its side, and none is graded below an earlier one', () => {
  const puzzles = SCHOOL.flatMap(({ id, puzzles }) => puzzles.map((puzzle) => ({ ...puzzle, id })));
  const inOrder = puzzles.toSorted((a, b) => a.number - b.number);
  expect(inOrder.map(({ number }) => number)).toEqual(
    Array.from({ length: PUZZLE_COUNT }, (_, index) => index + 1),
  );
  for (const { number, id, side } of puzzles)
    expect(puzzleMatch(number)).toMatchObject({ side, setup: { mode: id } });
  expect(inOrder.map(({ difficulty }) => difficulty).join('')).toMatch(/^1+2+3+4+5+$/);
});

test.each(SCHOOL)(
  'the path of $id holds all its lessons in order, each followed by puzzles',
  ({ path, lessons, puzzles }) => {
    expect(path.filter((stop) => !puzzles.includes(stop))).toEqual(lessons);
    expect(path.filter((stop) => puzzles.includes(stop))).toHaveLength(puzzles.length);
    expect(path.map((stop) => ('number' in stop ? 'p' : 'L')).join('')).toMatch(
      puzzles.length > 0 ? /^(?:Lp{1,3})+$/ : /^L+$/,
    );
    expect(new Set(path).size).toBe(path.length);
  },
);

test('each puzzle has a name of its own', () => {
  expect(new Set(SCHOOL.flatMap(({ puzzles }) => puzzles.map(({ name }) => name))).size).toBe(PUZZLE_COUNT);
});

test('the School follows a change of language', () => {
  onTestFinished(() => speak({ tag: 'en-GB', sentences: {} }));
  speak({ tag: 'fr', sentences: { 'lesson.normalSaveOne.title': 'Gardez-en une' } });
  expect(school()[0].lessons[0].title).toBe('Gardez-en une');
});

test.each(EVERY_SETUP)('every idea that a hint can name in $mode $size, $goal is taught', (setup) => {
  for (const side of SIDES) {
    for (const [idea] of playbookFor(setup, side)) {
      const lesson = lessonFor(setup.mode, side, idea);
      expect(lesson.ideas).toContain(idea);
      expect(LESSONS.map((each) => each.idea)).toContain(idea);
      if (setup.mode !== 'expert')
        expect([lesson.slides[0].setup.mode, lesson.side]).toEqual([setup.mode, side]);
    }
  }
});

describe.each(LESSONS)('$id', ({ side, idea, rule, slides, exercises }) => {
  test('shows the move that its idea calls for, in plain words', () => {
    const first = meadowOf(slides[0]);
    expect(needsIdea(idea, first)).toBe(true);
    const shown = slides.at(-1).moves[first.moves.length];
    expect(trySolve(first, Infinity)).toContain(shown);
    expectPlainWords(rule);
    for (const slide of slides) {
      const meadow = meadowOf(slide);
      expectPlainWords(slide.text);
      expect(slide.text.length).toBeLessThanOrEqual(110);
      expect(slide.cells.map((cell) => groundAt(meadow, cell))).not.toContain('#');
      expect(windsLeft(meadow)).toEqual(expect.arrayContaining(slide.winds));
    }
  });

  test('sets two or three positions, in which following the idea wins and ignoring it loses', () => {
    expect([2, 3]).toContain(exercises.length);
    for (const exercise of exercises) {
      const meadow = meadowOf(exercise);
      expect([meadow.turn, exercise.answers], exercise.id).toEqual([side, trySolve(meadow, Infinity)]);
      expect(needsIdea(exercise.idea, meadow), exercise.id).toBe(true);
      expect(exercise.answers).not.toContain(windsLeft(meadow)[0]);
      expectPlainWords(exercise.task);
    }
  });

  // Counting says when to stop looking for two winds, so it never disagrees with that lesson.
  if (idea === 'count') return;
  test('sets a position that no earlier lesson settles', () => {
    expect(exercises.map((exercise) => isSettledEarlier(exercise.idea, meadowOf(exercise)))).toContain(false);
  });
});
