import { describe, expect, test } from 'vitest';
import { losingHops, routeOf } from '../../scripts/harness/games.ts';
import { makeCode } from '../../src/logic/codes/index.ts';
import { start } from '../../src/logic/pond/run.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { drag, follow, held, inPond, linksIn, tap, trailOf, use } from './pond-player.ts';
import { World } from './world.ts';

describe('drawing', () => {
  test('links pads from either end, and never hops', () => {
    const tab = drag(tap(held(), 'c4 c2 c1'), 'a2 b2').hop('E');
    expect([linksIn(tab), tab.session.state.outing.moves]).toEqual(['a2-b2 c1-c2 c2-c4', '']);
  });

  test('links only pads that a hop could join', () => {
    expect(linksIn(tap(held(['@#o.', '....', '.o..', 'o...']), 'a1 c1 b3 a4 a1 a2'))).toBe('');
  });

  test('with the arrows passes over a pad that is done with, as a hop would', () => {
    const tab = tap(held(['o@o', '...', '...']), 'b1');
    for (const way of 'EWW') tab.session.pencil.draw(way);
    expect([linksIn(tab), tab.session.note.tone]).toEqual(['a1-c1 b1-c1', 'warning']);
  });

  test.each([
    ['doubles back over a pad', 'o@o.', 'b1 c1 b1 a1', 'a1-c1 b1-c1'],
    ['jumps a bud and returns to it', '@bo.', 'a1 b1 c1 b1', 'a1-c1 b1-c1'],
    ['goes out from a lotus and back', '@Lo.', 'a1 b1 c1 b1', 'a1-b1 b1-c1 b1-c1'],
    ['rubs out what it goes back over', '@ooo', 'a1 b1 c1 d1 c1 b1', 'a1-b1'],
  ])('by a drag %s', (_, row, cells, links) => {
    expect(linksIn(drag(held([row, '....', '....', '....']), cells))).toBe(links);
  });

  test('marks one last pad, which is not the frog’s', () => {
    const tab = held();
    const lastAfter = (cell) => use(drag(tab, cell), 'markLast').session.pencil.marks.last;
    expect(['a2', 'c4', 'b1', 'b1'].map(lastAfter)).toEqual([undefined, 'c4', 'b1', undefined]);
  });

  test('rubs a line back from its end, and everything only after asking', () => {
    const tab = use(use(drag(held(), 'a2 b2 b1 c1'), 'rubOut'), 'rubOut');
    const asked = [];
    tab.session.on(({ question }) => question && asked.push(question));
    expect(linksIn(use(tap(tab, 'b2'), 'rubOut'))).toBe('a2-b2');
    asked[0].onYes();
    expect(linksIn(tab)).toBe('');
  });

  test('says the same of a wrong mark as of a right one', () => {
    const saidOf = (cells) => {
      const tab = drag(held(), cells);
      return [tab.session.note.text, use(tab, 'markLast').session.note.text, tab.jobsDone];
    };
    expect(saidOf('b2 c2 c1')).toEqual(saidOf('c1 c2 c4'));
  });
});

test('the pencil, asked for while a ghost is out, is in hand afterwards', () => {
  const tab = use(inPond().hop('EES').wait(), 'toggle').do((session) => session.askForHint());
  expect(use(tab, 'toggle').session).toMatchObject({ phase: 'playing', pencil: { isHeld: true } });
});

describe('marks', () => {
  test('survive a loss, a restart and a reload, with the pencil still in hand', () => {
    const tab = use(use(drag(held(), 'b2 c2 c4'), 'markLast'), 'toggle');
    const { marks } = tab.session.pencil;
    tab.hop('EES').wait().hop('EE');
    expect(linksIn(tab)).toBe('c2-c4');
    use(tab, 'toggle').do((session) => session.restart());
    expect(tab.reload().session.pencil).toMatchObject({ marks, isHeld: true });
  });

  test('stay with their pond, and are no part of its code', () => {
    const tab = use(new World().open().enter('pond/42/1'), 'toggle');
    const code = () => makeCode({ kind: 'outing', outing: tab.session.state.outing });
    const before = code();
    tap(tab, trailOf(start('42', 1), routeOf('42', 1)).join(' '));
    expect(code()).toBe(before);
    expect(follow(tab).wait().session).toMatchObject({
      pondInView: { level: 2 },
      pencil: { hasMarks: false },
    });
  });

  test('travel in an export, and an older one takes none away', () => {
    const fileOf = (tab) => importProgress(exportProgress(tab.app.progress)).progress;
    const tab = inPond();
    const blank = fileOf(tab);
    const marked = fileOf(drag(use(tab, 'toggle'), 'c4 c2'));
    const other = new World().open();
    for (const file of [blank, marked, blank]) other.app.import(file);
    expect(other.games.map(({ data }) => data.sketch)).toEqual([{ links: ['c2-c4'] }]);
  });

  test('reach a second tab', () => {
    const tab = held();
    const other = tab.world.open().do((_, app) => app.open(tab.games[0]));
    drag(tab, 'c4 c2').world.deliver();
    expect(linksIn(other)).toBe('c2-c4');
  });
});

describe('Follow', () => {
  test('takes a line that was drawn backwards, in one press', () => {
    const tab = follow(follow(drag(held(), 'c4 c2 c1 b1 b2 a2'))).wait();
    expect([tab.session.phase, tab.session.state.outing.moves]).toEqual(['results', 'ENESS']);
  });

  test('stops at a fork', () => {
    const { session } = follow(drag(drag(held(), 'a2 b2 b1'), 'b2 c2')).wait();
    expect([session.state.outing.moves, session.note.text]).toEqual([
      'E',
      expect.stringContaining('forks here'),
    ]);
  });

  test('says why a link is no hop', () => {
    const { session } = follow(tap(held(), 'a2 c2')).wait();
    expect([session.state.outing.moves, session.note.text]).toEqual(['', expect.stringContaining('b2')]);
  });

  test.each(['hop', 'back', 'askForHint'])('is stopped by %s, which does nothing else', (input) => {
    const tab = follow(drag(held(), 'a2 b2 b1 c1')).do((session) => session[input]('N'));
    expect([tab.wait().session.phase, tab.session.state.outing.moves]).toEqual(['playing', 'E']);
  });
});

test('the last try becomes pencil, to be rubbed back and followed, but not lost again as it stands', () => {
  const loss = losingHops(start('42', 6));
  const tab = use(new World().open().enter('pond/42/6').hop(loss).wait(), 'trace');
  expect(follow(tab).wait().session.state.outing.moves).toBe(loss);
  follow(use(use(tab, 'rubOut'), 'rubOut')).wait();
  expect(tab.session.state.outing.moves).toBe(loss + loss.slice(0, -2));
});
