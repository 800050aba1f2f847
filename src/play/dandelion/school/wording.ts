import { MODES } from '../../../logic/dandelion/modes.ts';
import { aimOf } from '../../../logic/dandelion/narration.ts';
import type { Chapter, Lesson } from '../../../logic/dandelion/school/index.ts';
import { capitalised } from '../../../logic/words.ts';
import type { Figure } from '../../message.ts';
import type { CourseStop } from './course.ts';

export const SCHOOL_SAYS = {
  title: 'The School',
  toSchool: 'Back to School',
  watchFirst: 'Just watch for now. Next goes on.',
  solveFirst: 'Find the move first. Hint will help.',
  right: 'Yes!',
  practise: 'Skip ahead',
  learn: 'Learn',
  again: 'Again',
  unaided: 'You took no hint: that earns a star!',
  starWaits: 'Solve it with no hint to earn its star.',
} as const;

export function nameOf(stop: CourseStop): string {
  if (stop.kind === 'lesson') return stop.lesson.title;
  if (stop.kind === 'puzzle') return `Puzzle ${stop.puzzle.number}`;
  return `Beat ${capitalised(stop.chapter.game.computer)}`;
}

export function onTo(stop: CourseStop): string {
  return { lesson: 'Next lesson', puzzle: 'Next puzzle', game: nameOf(stop) }[stop.kind];
}

export function chapterGoal({ id: mode }: Chapter): string {
  const aim = aimOf({ mode, goal: MODES[mode].goals[0] }, 'dandelion');
  return `Dandelion must ${aim.replace(/^./, (letter) => letter.toLowerCase())}`;
}

export const onToChapter = ({ title }: Chapter): string => `On to ${title}`;
export const taughtIn = (stop: CourseStop): string => `Lesson: ${nameOf(stop)}.`;
export const lessonOf = ({ title }: Chapter): string => `${title} lesson`;
export const learned = ({ rule }: Lesson): string => `Lesson done! ${rule}`;

/** `page` counts from 0: the slides, then the exercises, then the summing-up. */
export function pageFigure({ slides, exercises }: Lesson, page: number): Figure {
  if (page < slides.length) return { name: 'Watch', value: page + 1, outOf: slides.length };
  const done = page - slides.length;
  if (done === exercises.length) return { name: 'Solved', value: done, outOf: exercises.length };
  return { name: 'Try it', value: done + 1, outOf: exercises.length };
}
