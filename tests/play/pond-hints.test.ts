import { describe, expect, test } from 'vitest';
import { losingHops } from '../../scripts/harness/games.ts';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { PIECE_KINDS } from '../../src/logic/pond/pieces.ts';
import { kindsIn, reachable } from '../../src/logic/pond/position.ts';
import { toRows } from '../../src/logic/pond/rows.ts';
import { start } from '../../src/logic/pond/run.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { scatteredPonds } from '../logic/pond/scattered.ts';
import { having, hint, inPond, movesIn, pressNote, restart, routeIn, solve, tap } from './pond-player.ts';

const LOSS = losingHops(start('42', 6));
const inRun = () => having().enter('pond/42/6');
const hintsUsedIn = (tab) => tab.session.state.hintsUsed;

function toFork(tab) {
  while (reachable(tab.session.state.pond).length === 1) tab.hop(routeIn(tab)[0]);
  return tab;
}

function withHintsSpent() {
  const tab = having().enter('pond/42/12');
  for (let count = 1; count <= 3; count++) {
    expect([hintsUsedIn(hint(toFork(tab))), tab.session.hints.isAvailable]).toEqual([count, true]);
    tab.hop(routeIn(tab)[0]);
  }
  return tab;
}

describe('hints', () => {
  test('give the idea, then the hop, then act out the other hop, for the price of one', () => {
    const tab = hint(inPond().hop('E'));
    const { hints } = tab.session;
    expect(hints.shown).toEqual({ stage: 'idea', cells: ['c4'] });
    expect(tab.session.note.spoken).not.toMatch(/north|east/i);
    expect(pressNote(tab).session.note.spoken).toMatch(/^Hop north\./);
    pressNote(tab).wait();
    expect(hints.ghost.scene).toMatchObject({ refutation: { direction: 'E' }, isOver: true });
    expect(pressNote(tab).session).toMatchObject({ phase: 'playing', pondInView: { frog: 'b2' } });
    expect(movesIn(tab)).toBe('EH');
  });

  test('at a forced hop are about the choice ahead, and cover it', () => {
    const tab = hint(inPond());
    expect([hintsUsedIn(tab), tab.session.hints.shown.cells]).toEqual([1, ['c4']]);
    expect(hintsUsedIn(hint(tab.hop('E')))).toBe(1);
    expect(hintsUsedIn(hint(tab.hop('N')))).toBe(2);
  });

  test('begin a pond of the Journey with its own idea', () => {
    expect(hint(toFork(having().enter('journey/1-8'))).session.note.text).toBe(JOURNEY[0].ponds[7].idea);
  });

  test('show that they are being looked for, and are paid for only once found', () => {
    const { session } = inPond();
    session.askForHint();
    expect([session.note.isBusy, session.state.hintsUsed]).toEqual([true, 0]);
  });

  test('are not spent while a cleared pond shows', () => {
    const tab = inRun();
    const { session } = hint(tab.hop(routeIn(tab)));
    expect([session.hints.shown, session.state.hintsUsed]).toEqual([null, 0]);
  });

  test('in a doomed pond are charged once, and the warning stays', () => {
    const tab = hint(inRun().hop(LOSS.slice(0, -2)));
    const warning = {
      text: expect.stringContaining('can no longer be cleared'),
      action: { label: 'Try again' },
    };
    expect(tap(tab, 'a1').session).toMatchObject({ phase: 'playing', note: warning });
    expect(tab.hop(LOSS.at(-2)).reload().session.note).toMatchObject(warning);
    expect(hintsUsedIn(hint(tab))).toBe(1);
    expect(hintsUsedIn(pressNote(tap(tab, 'a1').hop(LOSS.at(-1)).reload()))).toBe(1);
    expect(pressNote(tab).hop(LOSS[0]).session.data.isDoomed).toBeUndefined();
  });

  test('are refused in a pond with no route, for nothing', () => {
    const tab = hint(inPond(['@o.', '...', '..o']));
    expect(tab.session.note.text).toContain('no route');
    expect(hint(tab.hop('E')).wait().session.note.text).toContain('no route');
    expect([tab.session.phase, hintsUsedIn(tab)]).toEqual(['playing', 0]);
  });
});

describe('any help counts as help', () => {
  test.each([
    ['a hint at a forced hop', (tab) => restart(hint(tap(tab, 'c2 c1')))],
    ['a hint before any hop', hint],
    ['Show why', (tab) => restart(pressNote(tab.hop(losingHops(tab.session.state.pond)).wait()))],
  ])('%s costs the star', (_, help) => {
    const tab = solve(help(having().enter('journey/1-3')));
    expect([tab.records.journeyCleared, tab.records.journeyUnaided]).toEqual([['1-3'], []]);
    expect(tab.session.results.star).toBe('missed');
  });

  test('a run has no fourth hint, at any hop or after a loss', () => {
    const tab = withHintsSpent();
    for (const way of losingHops(tab.session.state.pond)) {
      expect(hint(tab).session.note.text).toBe('All 3 hints have been used.');
      tab.hop(way);
    }
    expect(tab.session.note.action).toBeUndefined();
    expect(hint(tab).wait().session.note.text).toBe('All 3 hints have been used.');
  });
});

describe('Show why', () => {
  test('sets the ghost off from before the mistake, and the caption waits for it', () => {
    const tab = pressNote(inPond().hop('EES').wait());
    const { session } = tab;
    expect([session.pondInView.frog, session.note.text]).toEqual(['b2', 'Watch where it went wrong.']);
    expect([tab.wait().session.pondInView.frog, movesIn(tab)]).toEqual(['c2', 'EES?']);
    expect(session.note.text).toMatch(/^This pad has to be last, but its only way in/);
  });

  test('is paid for once, and leads to a new try from just before the mistake', () => {
    const tab = pressNote(pressNote(inPond().hop('EES').wait()).reload());
    expect(movesIn(pressNote(tab).wait())).toBe('EES?E');
  });

  test('says that it costs the star, and the same mistake is never paid for again', () => {
    const tab = tap(having().enter('journey/1-1'), 'b3 d3 d1').wait();
    expect(tab.session.note.action.label).toBe('Show why (costs the star)');
    pressNote(pressNote(tab).wait()).wait().reload();
    expect(tap(tab, 'd3 d1').wait().session.note.action.label).toBe('Show why');
    expect(pressNote(tab).session.phase).toBe('looking-back');
    expect(hintsUsedIn(tab)).toBe(1);
  });

  test('leaves its gold arrow where the mistake was made, on that pond alone', () => {
    const tab = pressNote(pressNote(inPond().hop('EES').wait()).wait()).wait();
    expect([tab.session.hints.betterHop, tab.reload().session.hints.betterHop]).toEqual(['N', 'N']);
    expect(tab.hop('N').session.hints.betterHop).toBeUndefined();
    expect(solve(tab).session.data.mistakes).toBeUndefined();
  });

  test('pressed as an ending plays is not cancelled by it, however slow the answer', () => {
    const tab = inPond().hop('EES').wait(1700);
    tab.session.note.action.run();
    for (const timer of [...tab.timers].filter(({ due }) => due < 2000)) timer.work();
    expect(tab.think().session.phase).toBe('looking-back');
  });

  test('stops when the player returns to the live pond', () => {
    const { session } = pressNote(inPond().hop('EES').wait()).wait(1000).hop('E').wait();
    expect([session.phase, session.pondInView.frog, session.hints.ghost.scene]).toEqual([
      'playing',
      'a2',
      null,
    ]);
  });

  test('walks the whole of its line among any pieces, and marks only pads that are left', () => {
    const kinds = new Set();
    for (const pond of scatteredPonds(200)) {
      const loss = routes(pond, 1).length > 0 && losingHops(pond);
      if (!loss) continue;
      const {
        pond: end,
        before,
        refutation,
      } = hint(inPond(toRows(pond)).hop(loss)).wait().session.hints.ghost.scene;
      expect(end.trail).toEqual([...before.trail, refutation.to, ...refutation.path]);
      expect(end.pads).toEqual(expect.arrayContaining(refutation.cells));
      for (const kind of kindsIn(pond)) kinds.add(kind);
    }
    expect(kinds).toEqual(new Set(PIECE_KINDS));
  });
});
