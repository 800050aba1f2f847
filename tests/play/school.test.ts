import { describe, expect, test } from 'vitest';
import { WORDING } from '../../src/logic/dandelion/ideas/claims.ts';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { PUZZLE_COUNT } from '../../src/logic/dandelion/puzzles/numbered.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { SCHOOL } from '../../src/logic/dandelion/school/index.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { say } from '../../src/logic/say.ts';
import { COURSE, nextStop, puzzleStop, stateOf, stopCalled } from '../../src/play/dandelion/school/course.ts';
import { LessonTable } from '../../src/play/dandelion/school/lesson-table.ts';
import { openStop } from '../../src/play/dandelion/school/travel.ts';
import { WAKING_MS } from '../../src/play/dandelion/tutor.ts';
import { best, newTab, playOut, press, toolOf } from './dandelion-helpers.ts';

const [NORMAL, CLASSIC] = SCHOOL;
const [FIRST] = NORMAL.lessons;
const open = (tab, stop) => tab.do((_, app) => openStop(app, stop));

function sitAt(tab, lesson = FIRST) {
  open(tab, stopCalled(lesson.id));
  return new LessonTable(tab.app);
}

function atExercise(tab) {
  const table = sitAt(tab);
  press(table, 'Skip ahead');
  return table;
}

describe('a lesson', () => {
  test('shows its slides, sets its exercises, sums up and leads to the next', () => {
    const tab = newTab();
    const table = sitAt(tab);
    for (const { text, cells, winds } of FIRST.slides) {
      expect([table.note.text, table.display.marking]).toEqual([text, { cells, winds }]);
      press(table, 'Next');
    }
    for (const { task, answers } of FIRST.exercises) {
      expect([table.note.text, table.display.marking.cells]).toEqual([task, []]);
      table.move(answers.at(-1));
      tab.think();
      expect(table.note.text).toMatch(/^Yes! .+/);
      press(table, 'Next');
    }
    expect(table.note.text).toContain(FIRST.rule);
    expect(table.display.heading.aside).toMatchObject({ name: 'Solved', value: FIRST.exercises.length });
    press(table, 'Done');
    expect(tab.app.screen).toBe('school');
    expect(nextStop(tab.records, stopCalled(FIRST.id)).id).toBe(NORMAL.lessons[1].id);
    expect(sitAt(tab).note.text).toBe(FIRST.slides[0].text);
  });

  test.each(SCHOOL)('of $title can be finished, with never an answer marked', ({ lessons }) => {
    const tab = newTab();
    for (const lesson of lessons) {
      const table = sitAt(tab, lesson);
      press(table, 'Skip ahead');
      for (const { answers } of lesson.exercises) {
        expect(table.display).toMatchObject({
          awaits: 'player',
          isRiddle: true,
          marking: { cells: [], winds: [] },
        });
        table.move(answers[0]);
        press(table, 'Next');
      }
      expect(stateOf(tab.records, stopCalled(lesson.id))).toBe('solved');
    }
  });

  test('resumes at its page after a reload, or a puzzle', () => {
    const tab = newTab();
    press(sitAt(tab, CLASSIC.lessons[1]), 'Next');
    const { text } = CLASSIC.lessons[1].slides[1];
    expect([tab.reload().app.screen, new LessonTable(tab.app).note.text]).toEqual(['lesson', text]);
    expect(sitAt(tab.enter('puzzle/1'), CLASSIC.lessons[1]).note.text).toBe(text);
  });

  test('resumes at its first unsolved exercise after another lesson', () => {
    const tab = newTab();
    atExercise(tab).move(FIRST.exercises[0].answers[0]);
    sitAt(tab, CLASSIC.lessons[0]);
    expect(sitAt(tab).display.meadow).toEqual(meadowOf(FIRST.exercises[1]));
  });

  test('opens even if its place in the save no longer exists', () => {
    const { app } = newTab();
    app.changeSettings({ lesson: { id: 'gone', page: 3 } });
    expect(new LessonTable(app).note.text).toBe(FIRST.slides[0].text);
    app.changeSettings({ lesson: { id: FIRST.id, page: 99 } });
    expect(new LessonTable(app).note.text).toContain(FIRST.rule);
  });

  test('acts a wrong move out, and takes no answer from the press that dismisses it', () => {
    const tab = newTab();
    const table = atExercise(tab);
    const { answers, task } = FIRST.exercises[0];
    const wrong = legalMoves(table.display.meadow).find((move) => !answers.includes(move));
    table.move(wrong);
    tab.think();
    expect(table.display).toMatchObject({ tense: 'imagined', marking: { wrong } });
    table.move(answers[0]);
    expect([table.display.tense, table.note.text, tab.records.exercises]).toEqual(['live', task, []]);
    press(table, 'Next');
    expect([table.note.text, toolOf(table, 'Next').isSpent]).toEqual([task, true]);
    tab.wait(WAKING_MS);
    table.move(answers[0]);
    expect(tab.records.exercises).toEqual([FIRST.exercises[0].id]);
  });

  test('hints with the cells that its idea looks at, and then with a move', () => {
    const tab = newTab();
    const table = atExercise(tab);
    press(table, 'Hint');
    tab.think();
    expect([table.note.text, table.display.marking]).toEqual([
      say(WORDING['save-one'].nudge),
      { cells: ['e4'], winds: [] },
    ]);
    press(table, 'Next hint');
    press(table, 'Play it');
    expect(tab.records.exercises).toEqual([FIRST.exercises[0].id]);
  });
});

describe('the puzzles', () => {
  test('are each in one chapter', () => {
    const numbers = COURSE.flatMap(({ puzzle }) => puzzle?.number ?? []).sort((a, b) => a - b);
    expect(numbers).toEqual(Array.from({ length: PUZZLE_COUNT }, (_, index) => index + 1));
  });

  test('earn a star with no hint, which a reload or a restart does not hide', () => {
    const stop = puzzleStop(1);
    const tab = open(newTab(), stop).do((session) => session.askForHint());
    playOut(
      tab.reload().do((session) => session.restart()),
      best,
    );
    expect(stateOf(tab.records, stop)).toBe('solved');
    playOut(open(tab, stop), best);
    expect(stateOf(tab.records, stop)).toBe('unaided');
  });

  test('lead to the next of their own mode, and back to the map', () => {
    const [first, second] = puzzleStop(1).chapter.puzzles;
    const tab = playOut(newTab().enter(`puzzle/${first.number}`), best).choose('Next puzzle');
    expect(tab.session.match.puzzle.id).toBe(second.number);
    expect(tab.do((session) => session.back()).app.screen).toBe('school');
  });
});

describe('a chapter’s game', () => {
  const stop = stopCalled(NORMAL.game.id);

  test('follows its last lesson, past the puzzles', () => {
    const { app } = newTab();
    app.earn({ exercises: NORMAL.lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id)) });
    expect(nextStop(app.progress.records, stopCalled(NORMAL.lessons.at(-1).id))).toBe(stop);
  });

  test('is resumed, and once won leads to the next chapter', () => {
    const tab = open(newTab(), stop);
    const { id } = tab.session.game;
    expect(open(tab.do((session) => session.back()).reload(), stop).session.game.id).toBe(id);
    const { moves } = FIRST.exercises[0];
    tab.do(({ data }, app) => app.start({ ...data, match: { ...data.match, moves } }));
    playOut(tab, best).choose('On to Classic');
    expect([tab.app.screen, tab.app.progress.settings.schoolStop]).toEqual(['school', CLASSIC.lessons[0].id]);
    expect(stateOf(importProgress(exportProgress(tab.app.progress)).progress.records, stop)).toBe('unaided');
  });
});
