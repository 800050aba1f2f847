import { LEVELS } from '../../../logic/dandelion/modes.ts';
import { type Chapter, type Lesson, SCHOOL } from '../../../logic/dandelion/school/index.ts';
import type { Records } from '../../../logic/progress/progress.ts';
import { standingAgainst } from '../opponents.ts';

/** One stop on the School's path. */
export type CourseStop = { readonly id: string; readonly chapter: Chapter } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'puzzle'; readonly puzzle: Chapter['puzzles'][number] }
  | { readonly kind: 'game' }
);

/** Every stop, in the order of the path. None is ever locked. */
export const COURSE: readonly CourseStop[] = SCHOOL.flatMap((chapter): CourseStop[] => [
  ...chapter.lessons.map((lesson) => ({ kind: 'lesson' as const, id: lesson.id, chapter, lesson })),
  ...chapter.puzzles.map((puzzle) => ({
    kind: 'puzzle' as const,
    id: `puzzle-${puzzle.number}`,
    chapter,
    puzzle,
  })),
  { kind: 'game', id: chapter.game.id, chapter },
]);

export const stopCalled = (id: string | undefined): CourseStop | undefined =>
  COURSE.find((stop) => stop.id === id);

export function puzzleStop(number: unknown): Extract<CourseStop, { kind: 'puzzle' }> | undefined {
  return COURSE.filter((stop) => stop.kind === 'puzzle').find(({ puzzle }) => puzzle.number === number);
}

export function stateOf(records: Records, stop: CourseStop): 'open' | 'solved' | 'unaided' {
  if (stop.kind === 'lesson')
    return stop.lesson.exercises.every(({ id }) => records.exercises.includes(id)) ? 'solved' : 'open';
  if (stop.kind === 'puzzle') {
    if (records.puzzlesUnaided.includes(stop.puzzle.number)) return 'unaided';
    return records.puzzles.includes(stop.puzzle.number) ? 'solved' : 'open';
  }
  // Beating a chapter's opponent anywhere counts, and so does beating a stronger one.
  const { id: mode, game } = stop.chapter;
  const states = LEVELS.slice(LEVELS.indexOf(game.computer)).map((computer) =>
    standingAgainst(records, { mode, side: game.side, computer }),
  );
  return (['unaided', 'solved'] as const).find((state) => states.includes(state)) ?? 'open';
}

/**
 * What to do after `from`, or `from` itself until it is solved. Puzzles are extras: one follows another in
 * its chapter, but otherwise they come only when every lesson and game is done.
 */
export function nextStop(records: Records, from?: CourseStop): CourseStop | undefined {
  const at = from ? COURSE.indexOf(from) : 0;
  const waiting = [...COURSE.slice(at), ...COURSE.slice(0, at)].filter(
    (stop) => stateOf(records, stop) === 'open',
  );
  const isExtra = ({ kind, chapter }: CourseStop): boolean =>
    kind === 'puzzle' && (from?.kind !== 'puzzle' || chapter !== from.chapter);
  return waiting.find((stop) => !isExtra(stop)) ?? waiting[0];
}
