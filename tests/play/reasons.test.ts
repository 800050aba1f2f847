import { describe, expect, test } from 'vitest';
import { JOURNEY } from '../../src/logic/pond/journey/index.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { fromRows } from '../../src/logic/pond/rows.ts';
import { routes } from '../../src/logic/pond/search/routes.ts';
import { hint, inPond } from './pond-player.ts';
import { World } from './world.ts';

const pressNote = (tab) => tab.do((session) => session.note.action.run());

describe('hints', () => {
  test('give the idea, then the hop, then act out the other hop, for the price of one', () => {
    const tab = hint(inPond().hop('E'));
    const { hints } = tab.session;
    expect(hints.shown).toEqual({ stage: 'idea', cells: ['c4'] });
    expect(tab.session.note.spoken).not.toMatch(/north|east/i);
    expect(pressNote(tab).session.note.text).toBe('Hop north, to the star.');
    pressNote(tab).wait();
    expect(hints.ghost.scene).toMatchObject({ label: 'What if you hop east?', isOver: true });
    expect(pressNote(tab).session).toMatchObject({
      phase: 'playing',
      pondInView: { frog: 'b2' },
      state: { outing: { moves: 'EH' } },
    });
  });

  test('cost nothing at a forced hop, unless the player asks for the idea ahead', () => {
    const tab = hint(inPond());
    expect([tab.session.state.hintsUsed, tab.session.hints.shown.stage]).toEqual([0, 'hop']);
    pressNote(tab);
    expect([tab.session.state.hintsUsed, tab.session.hints.shown.cells]).toEqual([1, ['c4']]);
  });

  test('begin a pond of the Journey with its own idea', () => {
    const { rows, idea } = JOURNEY[0].ponds.at(-1);
    const tab = new World().open().enter(`journey/1-${JOURNEY[0].ponds.length}`);
    for (const way of routes(fromRows(rows), 1)[0])
      if (reachable(tab.session.state.pond).length === 1) tab.hop(way);
    expect(hint(tab).session.note.text).toBe(idea);
  });
});

describe('the ghost', () => {
  test('sets off from before the mistake, and the caption waits for it', () => {
    const tab = pressNote(inPond().hop('EES').wait());
    const { session } = tab;
    expect([session.pondInView.frog, session.note.text]).toEqual(['b2', 'Hop 2 lost it. Watch the ghost.']);
    tab.wait();
    expect([session.pondInView.frog, session.state.outing.moves]).toEqual(['c2', 'EES']);
    expect(session.note.text).toMatch(/nothing can reach it. North was the way.$/);
  });

  test('stops when the player returns to the live pond', () => {
    const { session } = pressNote(inPond().hop('EES').wait()).wait(1000).hop('E').wait();
    expect([session.phase, session.pondInView.frog, session.hints.ghost.scene]).toEqual([
      'playing',
      'a2',
      null,
    ]);
  });
});
