import { describe, expect, test } from 'vitest';
import { losingHops, routeOf } from '../../scripts/harness/games.ts';
import { start } from '../../src/logic/pond/run.ts';
import { FORMAT } from '../../src/logic/pond/saved.ts';
import {
  drag,
  having,
  held,
  hint,
  inPond,
  linksIn,
  movesIn,
  restart,
  tap,
  trailOf,
  use,
} from './pond-player.ts';

const follow = (tab) => use(tab, 'follow');

describe('drawing', () => {
  test('links pads from either end, and never hops', () => {
    const tab = drag(tap(held(), 'c4 c2 c1'), 'a2 b2').hop('E');
    expect([linksIn(tab), movesIn(tab)]).toEqual(['a2-b2 c1-c2 c2-c4', '']);
  });

  test('links only pads that a hop could join', () => {
    expect(linksIn(tap(held(['@#o.', '....', '.o..', 'o...']), 'a1 c1 b3 a4 a1 a2'))).toBe('');
  });

  test('with the arrows passes over a pad that is done with, as a hop would', () => {
    const tab = tap(held(['o@o', '...', '...']), 'b1');
    for (const way of 'EWWW') tab.session.pencil.draw(way);
    expect([linksIn(tab), tab.session.note.tone]).toEqual(['a1-c1 b1-c1', 'warning']);
  });

  test.each([
    ['doubles back over a pad', 'o@o.', 'b1 c1 a1', 'a1-c1 b1-c1'],
    ['jumps a bud and returns to it', '@bo.', 'a1 c1 b1', 'a1-c1 b1-c1'],
    ['goes out from a lotus and back', '@Lo.', 'a1 c1 b1', 'a1-b1 b1-c1 b1-c1'],
    ['jumps a pad that it comes back to', '.ooo', 'b1 d1 c1 c2', 'b1-d1 c1-c2 c1-d1'],
    ['is none the worse for a wobble', '.oo.', 'b1 c1 b1 c1 b1', 'b1-c1'],
  ])('by a drag %s', (_, row, cells, links) => {
    expect(linksIn(drag(held([row, '..o.', '....', row.includes('@') ? '....' : '@...']), cells))).toBe(
      links,
    );
  });

  test('extends a line from its last pad, and rubs nothing out by going over it', () => {
    const tab = drag(drag(held(), 'c4 c2'), 'c2 c1 b1');
    expect(linksIn(drag(tab.reload(), 'c4 c1 b1 b2'))).toBe('b1-b2 b1-c1 c1-c2 c2-c4');
  });

  test('takes back a drag that is cancelled', () => {
    expect(linksIn(drag(drag(held(), 'c4 c2'), 'c2 c1 b1', false))).toBe('c2-c4');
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
      return [tab.session.note.text, tab.jobsDone.includes('findHint')];
    };
    expect(saidOf('b2 c2 c1')).toEqual(saidOf('c1 c2 c4'));
  });
});

test('the pencil, asked for while a ghost is out, is in hand afterwards', () => {
  const tab = hint(inPond().hop('EES'));
  expect(use(tab, 'toggle').session).toMatchObject({ phase: 'playing', pencil: { isHeld: true } });
});

describe('marks', () => {
  test('survive a loss, a restart and a reload, with the pencil still in hand', () => {
    const tab = use(drag(held(), 'b2 c2 c4'), 'toggle');
    const { marks } = tab.session.pencil;
    tab.hop('EES').wait().hop('EE');
    expect(linksIn(tab)).toBe('c2-c4');
    expect(restart(use(tab, 'toggle')).reload().session.pencil).toMatchObject({ marks, isHeld: true });
  });

  test('stay with their pond', () => {
    const tab = use(having().enter('pond/42/1'), 'toggle');
    tap(tab, trailOf(start('42', 1), routeOf('42', 1)).join(' '));
    expect(follow(tab).wait().session).toMatchObject({
      pondInView: { level: 2 },
      pencil: { hasMarks: false },
    });
  });

  test('reach a second tab', () => {
    const tab = held();
    const other = tab.world.open().do((_, app) => app.open(tab.games[0]));
    drag(tab, 'c4 c2').world.deliver();
    expect(linksIn(other)).toBe('c2-c4');
  });

  test.each([
    ['more marks', '', ['a2-b2', 'c2-c4'], true],
    ['no marks', '', undefined, false],
    ['other marks', '', ['a2-b2'], false],
    ['other marks and more hops', 'E', ['a2-b2'], false],
    ['the pond cleared', 'ENESS', undefined, true],
  ])('are held by a copy with %s only if it has them or is past them', (_, moves, links, leads) => {
    const earlier = drag(held(), 'c4 c2').session.data;
    const later = { ...earlier, match: { ...earlier.match, moves }, sketch: links && { links } };
    expect(FORMAT.leadsTo(earlier, later)).toBe(leads);
  });
});

describe('Follow', () => {
  test('takes a line that was drawn backwards, in one press', () => {
    const tab = use(having().enter('journey/1-3'), 'toggle');
    expect(follow(follow(drag(tab, 'c5 c3 c1 c2 d2 d3 d4 b4 b3 b2'))).wait().session.phase).toBe('results');
  });

  test('stops at a fork', () => {
    const tab = follow(drag(drag(held(), 'a2 b2 b1'), 'b2 c2')).wait();
    expect([movesIn(tab), tab.session.note.text]).toEqual(['E', expect.stringContaining('forks here')]);
  });

  test('says why a link is no hop', () => {
    const tab = follow(tap(held(), 'a2 c2')).wait();
    expect([movesIn(tab), tab.session.note.text]).toEqual(['', expect.stringContaining('nearest pad')]);
  });

  test.each(['hop', 'back', 'askForHint'])('is stopped by %s, which does nothing else', (input) => {
    const tab = follow(drag(held(), 'a2 b2 b1 c1')).do((session) => session[input]('N'));
    expect([tab.wait().session.phase, movesIn(tab)]).toEqual(['playing', 'E']);
  });
});

describe('the wake', () => {
  const LOSS = losingHops(start('42', 6));
  const TRAIL = trailOf(start('42', 6), LOSS);
  const lost = (code = 'practice/42/6') => having().enter(code).hop(LOSS).wait();

  test('sends the frog along the last try, for the one retry', () => {
    const tab = lost().reload();
    expect(tab.session.wake).toEqual(TRAIL);
    tap(tab, TRAIL.at(-3)).wait(LOSS.length * 150);
    expect([movesIn(tab), tab.session.retries]).toEqual([LOSS + LOSS.slice(0, -2), 1]);
    expect(tab.session.wake).toEqual(TRAIL.slice(-3));
  });

  test('will not go all the way to where it got stuck', () => {
    const tab = tap(lost(), TRAIL.at(-1)).wait();
    expect([movesIn(tab), tab.session.note.text]).toEqual([
      LOSS,
      expect.stringContaining('got stuck last time'),
    ]);
  });

  test('is no undo: going back takes a restart, which leaves the new try', () => {
    const tab = inPond().hop('EES').wait().hop('ENE');
    expect([tab.session.wake, movesIn(tap(tab, 'b2'))]).toEqual([[], 'EESENE']);
    expect(tap(restart(tab), 'b1').wait().session).toMatchObject({ retries: 2, pondInView: { frog: 'b1' } });
  });

  test('can only be looked at in a run', () => {
    const tab = tap(lost('pond/42/6'), TRAIL.at(-3)).wait();
    expect([tab.session.wake, movesIn(tab)]).toEqual([TRAIL, LOSS]);
  });
});
