import { describe, expect, test } from 'vitest';
import { WORDING } from '../../src/logic/dandelion/ideas/claims.ts';
import { SCHOOL } from '../../src/logic/dandelion/index.ts';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { PUZZLE_COUNT } from '../../src/logic/dandelion/puzzles/numbered.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { say } from '../../src/logic/say.ts';
import { WAKING_MS } from '../../src/play/dandelion/ghost.ts';
import { Classroom } from '../../src/play/dandelion/lesson.ts';
import { nextStop, openStop, STOPS, stopCalled } from '../../src/play/dandelion/school.ts';
import { best, newTab, playOut, press, toolOf, worst } from './dandelion-helpers.ts';

const [NORMAL, CLASSIC] = SCHOOL;
const [FIRST] = NORMAL.lessons;
const open = (tab, stop) => tab.do((_, app) => openStop(app, stop));

function sitAt(tab, lesson = FIRST) {
  open(tab, stopCalled(lesson.id));
  return new Classroom(tab.app);
}

function atExercise(tab) {
  const room = sitAt(tab);
  press(room, 'Skip ahead');
  return room;
}

describe('a lesson', () => {
  test('shows its slides, sets its exercises, sums up and leads to the next', () => {
    const tab = newTab();
    const room = sitAt(tab);
    for (const { text, cells, winds } of FIRST.slides) {
      expect([room.note.text, room.display.marking]).toEqual([text, { cells, winds }]);
      press(room, 'Next');
    }
    for (const { task, answers } of FIRST.exercises) {
      expect([room.note.text, room.display.marking.cells]).toEqual([task, []]);
      room.move(answers.at(-1));
      tab.think();
      expect(room.note.text).toMatch(/^Yes! .+/);
      press(room, 'Next');
    }
    expect(room.note.text).toContain(FIRST.rule);
    tab.do(() => press(room, 'Next puzzle'));
    expect(tab.session.match.puzzle.id).toBe(NORMAL.path[1].number);
    expect(sitAt(tab).note.text).toBe(FIRST.slides[0].text);
  });

  test.each(SCHOOL)('of $title can be finished, with never an answer marked', ({ lessons }) => {
    const tab = newTab();
    for (const lesson of lessons) {
      const room = sitAt(tab, lesson);
      press(room, 'Skip ahead');
      for (const { answers } of lesson.exercises) {
        expect(room.display).toMatchObject({
          awaits: 'player',
          isRiddle: true,
          marking: { cells: [], winds: [] },
        });
        room.move(answers[0]);
        press(room, 'Next');
      }
      expect(stopCalled(lesson.id).standing(tab.records)).toBe('solved');
    }
  });

  test('resumes at its page after a reload, or a puzzle', () => {
    const tab = newTab();
    press(sitAt(tab, CLASSIC.lessons[1]), 'Next');
    const { text } = CLASSIC.lessons[1].slides[1];
    expect([tab.reload().app.screen, new Classroom(tab.app).note.text]).toEqual(['lesson', text]);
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
    expect(new Classroom(app).note.text).toBe(FIRST.slides[0].text);
    app.changeSettings({ lesson: { id: FIRST.id, page: 99 } });
    expect(new Classroom(app).note.text).toContain(FIRST.rule);
  });

  test('acts a wrong move out, and takes no answer from the press that dismisses it', () => {
    const tab = newTab();
    const room = atExercise(tab);
    const { answers, task } = FIRST.exercises[0];
    const wrong = legalMoves(room.display.meadow).find((move) => !answers.includes(move));
    room.move(wrong);
    tab.think();
    expect(room.display).toMatchObject({ tense: 'imagined', marking: { wrong } });
    room.move(answers[0]);
    expect([room.display.tense, room.note.text, tab.records.exercises]).toEqual(['live', task, []]);
    press(room, 'Next');
    expect([room.note.text, toolOf(room, 'Next').isSpent]).toEqual([task, true]);
    tab.wait(WAKING_MS);
    room.move(answers[0]);
    expect(tab.records.exercises).toEqual([FIRST.exercises[0].id]);
  });

  test('hints with the cells that its idea looks at, and then with a move', () => {
    const tab = newTab();
    const room = atExercise(tab);
    press(room, 'Hint');
    tab.think();
    expect([room.note.text, room.display.marking]).toEqual([
      say(WORDING['save-one'].nudge),
      { cells: ['e4'], winds: [] },
    ]);
    while (toolOf(room, 'Next hint')) press(room, 'Next hint');
    press(room, 'Play it');
    expect(tab.records.exercises).toEqual([FIRST.exercises[0].id]);
  });
});

describe('the puzzles', () => {
  test('are each in one chapter', () => {
    const numbers = STOPS.flatMap(({ kind, id }) => (kind === 'puzzle' ? Number(id.split('-')[1]) : [])).sort(
      (a, b) => a - b,
    );
    expect(numbers).toEqual(Array.from({ length: PUZZLE_COUNT }, (_, index) => index + 1));
  });

  test('earn a star with no hint, which a reload or a restart does not hide', () => {
    const stop = stopCalled('puzzle-1');
    const tab = open(newTab(), stop).do((session) => session.askForHint());
    playOut(
      tab.reload().do((session) => session.restart()),
      best,
    );
    expect(stop.standing(tab.records)).toBe('solved');
    playOut(open(tab, stop), best);
    expect(stop.standing(tab.records)).toBe('unaided');
  });

  const lose = (tab) => playOut(tab, worst);
  const peek = (tab) =>
    lose(tab)
      .do((session) => session.review())
      .do(({ lookBack }) => press(lookBack, 'Answer'));
  const hint = (tab) => tab.do((session) => session.askForHint());
  const erase = (tab) =>
    tab
      .home()
      .do((_, app) => app.delete(tab.games[0]))
      .enter('puzzle/12');

  test.each([
    ['a loss', (tab) => lose(tab).choose('Try again'), [12]],
    [
      'Review’s Answer, and Try again',
      (tab) =>
        peek(tab)
          .do((session) => session.back())
          .choose('Try again'),
      [],
    ],
    ['Review’s Answer, and the menu', (tab) => peek(tab).home().reload().enter('puzzle/12'), []],
    ['a hint and a loss', (tab) => lose(hint(tab)).enter('puzzle/12'), []],
    ['a hint in a try that was deleted', (tab) => erase(hint(tab)), []],
  ])('solved after %s earn a star only if that was no help', (_, before, stars) => {
    const tab = playOut(before(newTab().enter('puzzle/12')), best);
    expect(tab.records).toMatchObject({ puzzles: [12], puzzlesUnaided: stars });
    expect(tab.session.results.aside.includes('no hint')).toBe(stars.length > 0);
  });

  test('lead on along the path, and back to the map', () => {
    const at = NORMAL.path.findLastIndex((stop) => !('number' in stop));
    const tab = playOut(newTab().enter(`puzzle/${NORMAL.path[at - 1].number}`), best);
    const { game } = tab.session;
    expect(new Classroom(tab.choose('Next lesson').app).lesson).toBe(NORMAL.path[at]);
    expect(tab.do((_, app) => app.open(game)).do((session) => session.back()).app.screen).toBe('school');
  });
});

test('the School’s door opens Normal’s first lesson, and then continues its own stop', () => {
  const tab = newTab().play('School');
  expect([tab.app.screen, new Classroom(tab.app).lesson, NORMAL.id]).toEqual(['lesson', FIRST, 'normal']);
  const { id } = open(tab, stopCalled('puzzle-5')).session.game;
  expect(tab.enter('puzzle/9').enter('basic/c3').play('School').session.game.id).toBe(id);
});

describe('a chapter’s game', () => {
  const stop = stopCalled(NORMAL.game.id);

  test('follows the rest of its path', () => {
    const { app } = newTab();
    app.earn({
      exercises: NORMAL.lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id)),
      puzzles: NORMAL.puzzles.map(({ number }) => number),
    });
    expect(nextStop(app.progress.records, FIRST.id)).toBe(stop);
  });

  test('is resumed, and once won leads to the next chapter', () => {
    const tab = open(newTab(), stop);
    const { id } = tab.session.game;
    expect(open(tab.do((session) => session.back()).reload(), stop).session.game.id).toBe(id);
    const { moves } = FIRST.exercises[0];
    tab.do(({ data }, app) => app.start({ ...data, match: { ...data.match, moves } }));
    playOut(tab, best).choose('On to Classic');
    expect([tab.app.screen, tab.app.progress.settings.schoolStop]).toEqual(['school', CLASSIC.lessons[0].id]);
    expect(stop.standing(importProgress(exportProgress(tab.app.progress)).progress.records)).toBe('unaided');
  });
});
