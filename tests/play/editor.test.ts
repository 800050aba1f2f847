import { describe, expect, it } from 'vitest';
import { makeCode } from '../../src/logic/codes/index.ts';
import { STEPS_KEPT } from '../../src/logic/editor/saved.ts';
import { codedOf } from '../../src/logic/pond/codes.ts';
import { newOwn } from '../../src/logic/pond/match.ts';
import { unpackDrawing } from '../../src/logic/pond/own.ts';
import { toRows } from '../../src/logic/pond/rows.ts';
import { start } from '../../src/logic/pond/run.ts';
import { rushPond } from '../../src/logic/pond/rush/ponds.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { exportProgress, importProgress } from '../../src/logic/progress/index.ts';
import { copiesOf } from '../../src/play/editor/copies.ts';
import { openDrawing, openEditor, readPond } from '../../src/play/editor/launch.ts';
import { World } from './world.ts';

const pictureOf = (tab) => tab.session.rows.join(' ');
const pictures = (tab) => tab.games.map(({ preview }) => preview.rows.join(' '));

function editing(picture = '... .@. ...', world = new World()) {
  return world.open().do((_, app) => openDrawing(app, picture.split(' ')));
}

/** One stroke over the cells, which are parted by spaces. */
function draw(tab, cells, paint = tab.session.paint) {
  const [first, ...rest] = cells.split(' ');
  tab.session.pick(paint);
  tab.session.press(first);
  for (const cell of rest) tab.session.drag(cell);
  tab.session.lift();
  return tab.store();
}

describe('a stroke', () => {
  it.each([
    ['... .@. ...', 'pad', 'a1', 'o.. .@. ...'],
    ['... .@. ...', 'pad', 'a1 c1 c3', 'ooo .@o ..o'],
    ['... .@. ...', 'lotus', 'a2 c2', '... L@L ...'],
    ['oo# .@. ...', 'pad', 'a1 b1', '..# .@. ...'],
    ['oL# .@. ...', 'water', 'a1 c1', '... .@. ...'],
    ['... .@. ...', 'current', 'a1 c1 c3 b3', '>>v .@v .<<'],
    ['>.. .@. ...', 'current', 'a1', 'v.. .@. ...'],
    ['T.. .@. ...', 'turtle', 'a1', 't.. .@. ...'],
    ['.L. .@. ...', 'reeds', 'b2 b1 c1', '.L@ ... ...'],
    ['o.. .@. ...', 'frog', 'a1', '@.. .o. ...'],
    ['... .@. ...', 'pad', 'd4', '... .@. ...'],
  ])('on %s with the %s over %s gives %s, in one step', (before, paint, cells, after) => {
    const tab = draw(editing(before), cells, paint);
    expect(pictureOf(tab)).toBe(after);
    expect(tab.session.canUndo).toBe(after !== before);
    tab.session.undo();
    expect(pictureOf(tab)).toBe(before);
    tab.session.redo();
    expect(pictureOf(tab)).toBe(after);
  });

  it('that becomes a pinch leaves no trace, and keeps what could be redone', () => {
    const tab = draw(editing(), 'a1').do((session) => session.undo());
    tab.session.press('c3');
    tab.session.abandon();
    tab.session.redo();
    expect(pictureOf(tab)).toBe('o.. .@. ...');
  });
});

describe('the size', () => {
  it('goes from 3 to 8 and back with nothing lost or moved', () => {
    const tab = editing('o.L .@. #.o');
    const sizes = [1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1].map(
      (by) => tab.do((session) => session.resize(by)).session.rows.length,
    );
    expect(sizes).toEqual([4, 5, 6, 7, 8, 8, 7, 6, 5, 4, 3, 3]);
    expect(pictureOf(tab)).toBe('o.L .@. #.o');
    expect(tab.session.note.text).toBe('A pond is from 3×3 to 8×8.');
  });

  it('shrinks from the emptiest sides, never the frog’s, and says what did not fit', () => {
    const tab = editing('.... .ooo .... ..o@').do((session) => session.resize(-1));
    expect([pictureOf(tab), tab.session.note.text]).toEqual(['ooo ... .o@', '']);
    const full = editing('oooo oooo oooo ooo@').do((session) => session.resize(-1));
    expect(pictureOf(full)).toBe('ooo ooo oo@');
    expect(full.session.note.text).toMatch(/^7 pieces did not fit/);
  });
});

describe('the verdict', () => {
  it('comes from the worker, once, for the rows on screen', () => {
    const tab = editing().wait();
    tab.jobsDone = [];
    draw(tab, 'b1 c1');
    expect(tab.session.analysis).toBeNull();
    expect(tab.wait().session.analysis.routes).toEqual([['b2', 'b1', 'c1']]);
    expect(tab.jobsDone).toEqual(['analyse']);
    expect(draw(tab, 'c2').wait().session.analysis.verdict).toBe('several');
  });

  it('drops a search that is under way when the pond changes', () => {
    const tab = draw(editing().wait(), 'b1');
    for (const timer of [...tab.timers].filter(({ due }) => due < tab.now + 500)) timer.work();
    expect(tab.queue.size).toBe(1);
    expect(draw(tab, 'a3').think().session.analysis).toBeNull();
    expect(tab.wait().session.analysis.trouble).toEqual(['a3']);
  });
});

describe('a pond in the making', () => {
  it('outlasts leaving and a reload, with its name and its undo, even in mid-stroke', () => {
    const tab = draw(editing(), 'a1').do((session) => session.rename(' <b>Mine</b> '));
    tab.session.press('c3');
    tab.reload().home().reload();
    tab.do((_, app) => openEditor(app));
    expect([pictureOf(tab), tab.session.data.name]).toEqual(['o.. .@. ..o', '<b>Mine</b>']);
    expect(pictureOf(tab.do((session) => session.undo()))).toBe('o.. .@. ...');
    expect(pictureOf(tab.reload().do((session) => session.redo()))).toBe('o.. .@. ..o');
  });

  it.each([
    ['x'.repeat(33), 'x'.repeat(32)],
    ['🐸'.repeat(40), '🐸'.repeat(32)],
    [`${'x'.repeat(31)} y`, 'x'.repeat(31)],
    ['\u0958'.repeat(32), '\u0915\u093c'.repeat(16)],
  ])('takes as much of the name %s as fits', (typed, name) => {
    const tab = editing().do((session) => session.rename(typed));
    expect(tab.reload().session.data.name).toBe(name);
  });

  it('remembers a hundred steps', () => {
    const tab = editing();
    for (let step = 0; step < STEPS_KEPT + 5; step++) draw(tab, 'a1');
    expect(tab.session.data.at).toBe(STEPS_KEPT);
  });

  it('is followed by a second tab', () => {
    const world = new World();
    const one = editing(undefined, world);
    const other = world.open().do((_, app) => openEditor(app));
    draw(one, 'b1');
    world.deliver();
    draw(other, 'c1');
    world.deliver();
    expect(one.wait().session.analysis.routes).toEqual([['b2', 'b1', 'c1']]);
  });

  it('is not replaced by another, or doubled by its twin', () => {
    const tab = draw(editing(), 'a1');
    for (const _ of [1, 2]) tab.do((_, app) => openDrawing(app, ['@o.', '...', '...']));
    expect(pictures(tab)).toEqual(['@o. ... ...', 'o.. .@. ...']);
  });

  it('is shared and played only once the frog has a pad to hop to', () => {
    const tab = editing().do((session) => session.play());
    expect([tab.session.sharings, tab.session.note.tone]).toEqual([[], 'warning']);
    draw(tab, 'b1').session.rename('A/b 100%');
    const friend = new World().open().enter(makeCode(tab.session.sharings[0].game));
    expect([pictures(friend), friend.session.summary.title]).toEqual([['.o. .@. ...'], 'A/b 100%']);
  });
});

describe('an import of the same pond', () => {
  const exported = (tab) => importProgress(exportProgress(tab.app.progress)).progress;
  const importing = (tab, from) => tab.do((_, app) => app.import(exported(from), () => undefined));
  /** A cell is a stroke, and U an undo. */
  const work = (tab, steps) => {
    for (const step of steps.match(/\S+/g) ?? [])
      step === 'U' ? tab.do((session) => session.undo()) : draw(tab, step);
    return tab;
  };
  /** Each pond's top row, and after it those that Redo would bring back. */
  const ponds = (tab) =>
    tab.games
      .map(({ data }) =>
        data.drawings
          .slice(data.at)
          .map((packed) => unpackDrawing(packed)[0])
          .join(' '),
      )
      .sort();

  it.each([
    ['', 'b1', ['oo.']],
    ['', 'b1 U', ['o.. oo.']],
    ['b1 U', 'b1 c1', ['ooo']],
    ['b1', 'c1', ['o.o', 'oo.']],
    ['b1 U', 'c1', ['o.. oo.', 'o.o']],
    ['b1 U', 'c1 U', ['o.. o.o', 'o.. oo.']],
    ['b1', 'b1 c1 U U', ['o.. oo. ooo', 'oo.']],
  ])('after “%s” on one side and “%s” on the other leaves %j', (one, other, kept) => {
    for (const [here, there] of [
      [one, other],
      [other, one],
    ]) {
      const home = draw(editing(), 'a1');
      const away = importing(new World().open(), home).do((_, app) => openEditor(app));
      importing(work(home, here), work(away, there));
      expect(ponds(importing(home, away))).toEqual(kept);
    }
  });
});

describe('a try', () => {
  it('comes back to the editor, from play or from its results', () => {
    const tab = draw(editing(), 'b1 c1').do((session) => session.play());
    tab
      .hop('N')
      .reload()
      .do((session) => session.back());
    expect(tab.do((session) => session.play()).session.data.match.moves).toBe('N');
    expect(tab.hop('E').wait().choose('Back to the editor').session.data.kind).toBe('design');
  });

  it('is kept when the pond changes, unless it is untouched', () => {
    const tab = editing();
    for (const [cell, hops] of [
      ['b1', 'N'],
      ['c1', 'N'],
      ['a1', ''],
      ['a3', ''],
    ]) {
      draw(tab, cell)
        .do((session) => session.play())
        .hop(hops)
        .wait();
      tab.do((session) => session.leave());
    }
    const tries = tab.games.flatMap(({ data }) => data.match?.rows.join(' ') ?? []);
    expect(tries).toEqual(['ooo .@. o..', '.oo .@. ...', '.o. .@. ...']);
  });

  it('leads to the menu once its pond is deleted', () => {
    const tab = draw(editing(), 'b1').do((session) => session.play());
    tab.app.delete(tab.games[1]);
    expect(tab.do((session) => session.back()).app.screen).toBe('menu');
  });
});

describe('a shared pond', () => {
  const opened = (picture) => new World().open().enter(makeCode(codedOf(newOwn(picture.split(' ')))));

  it('with no route says so before the first hop and after it, even on a first visit', () => {
    const tab = opened('@oo .o. ...');
    const warning = { tone: 'warning', text: expect.stringMatching(/^No route clears/) };
    expect(tab.session.note).toMatchObject(warning);
    expect(tab.hop('E').session.note).toMatchObject(warning);
    expect(opened('@oo ... ...').session.note.tone).toBe('lesson');
  });
});

describe('a pond of the game, as a starting point', () => {
  const borrow = (tab, index = 0) => tab.do((session) => copiesOf(session)[index].take());
  const hintsOf = (tab) => tab.games.find(({ data }) => data.match).preview.counts.hints;

  it('costs a hint while it is in play, and opens as it began', () => {
    const tab = new World().open().enter('pond/42/1').clear().hop(start('42', 2).route[0]);
    expect(copiesOf(tab.session).map(({ name, price }) => [name, price])).toEqual([
      ['Level 2', 'editor.costsHint'],
      ['Level 1', undefined],
    ]);
    expect([borrow(tab, 1).session.rows, hintsOf(tab)]).toEqual([toRows(start('42', 1)), 0]);
    expect([borrow(tab.enter('pond/42/1')).session.rows, hintsOf(tab)]).toEqual([toRows(start('42', 2)), 1]);
  });

  it('waits until it is cleared when no hint is left', () => {
    const tab = new World().open().enter('daily/2026-12-28');
    const [route] = routes(tab.session.state.pond, 1);
    for (const hop of route.slice(0, 3)) tab.do((session) => session.hints.spend()).hop(hop);
    expect(copiesOf(tab.session)[0].take).toBeUndefined();
    expect(borrow(tab.hop(route.slice(3)).wait()).session.data.name).toBe('Daily pond');
  });

  it('is a Rush’s own pond, however many are behind it', () => {
    const tab = new World().open().enter('rush/42');
    for (let ponds = 0; ponds < 14; ponds++) tab.hop(routes(tab.session.state.pond, 1)[0]).wait(1000);
    const [inPlay, before] = copiesOf(tab.session);
    expect(inPlay).toEqual({ name: 'Pond 15', rows: rushPond('42', 15) });
    expect(tab.do(before.take).session.rows).toEqual(rushPond('42', 14));
  });

  it('costs a pond of the Journey its star', () => {
    const tab = new World().open().enter('journey/1-2');
    const [route] = routes(tab.session.state.pond, 1);
    expect(copiesOf(tab.session)[0].price).toBe('editor.costsStar');
    borrow(tab).enter('journey/1-2').hop(route).wait();
    expect([tab.records.journeyCleared, tab.records.journeyUnaided]).toEqual([['1-2'], []]);
  });
});

describe('pasted text', () => {
  const rows = ['>o@', '>..', '>L.'];

  it.each([
    '>,o,@\r\n>,.,.\r\n>,L,.\r\n,,\r\n',
    '>\to\t@\n>\t.\t.\n>\tL\t.',
    '> >o@\n> >..\n> >L.',
    '```text\n>o@\n>..\n>L.\n```',
    '“>o@”, “>..”, “>L.”',
    '>o@/\n>../\n>L.',
    'My pond\n>o@\n>..\n>L.',
    'Bob\n\n>o@\n>..\n>L.\n\nLove, Tom.',
    '[code]>o@\n>..\n>L.[/code]',
    'Try this one:\r\n[CODE=text]\r\n>o@\r\n>..\r\n>L.\r\n[/CODE]\r\nGood luck!',
    '[code]>o@/>../>L.[/code]',
    'Pond 3\n>o@ >.. >L.',
    '私の池\n>o@\n>..\n>L.',
    'On Monday, ann@example.com wrote:\n> My pond\n>\n> >o@\n> >..\n> >L.',
    `Try this: https://example.com/#${makeCode(codedOf(newOwn(rows)))}`,
  ])('%j is read', (text) => expect(readPond(text).rows).toEqual(rows));

  it.each([
    ['@,o,.\n.,x,.\n.,.,.', /row 2, column 2, “x”/],
    ['My pond\n@oo\n...\noxo', /row 3, column 2, “x”/],
    ['ox.o\n@...\n....\n....', /row 1, column 2, “x”/],
    ['@o.\n...\n...\n.x.', /row 1, column 4, a sign is missing/],
    ['One\n@o.\n...\n...\nAnother\n@..\n...\n...', /is not a sign/],
    ['own/Mine/3utakhvxb5p7e', /mistyped or cut short/],
    ['daily/2026-12-25', /not a player’s pond/],
  ])('%j is refused', (text, reason) => expect(readPond(text).reason).toMatch(reason));
});
