import { describe, expect, test } from 'vitest';
import { losingHops } from '../../scripts/harness/games.ts';
import { rushRoute } from '../../scripts/harness/rushes.ts';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { hasLayout } from '../../src/logic/pond/layouts.ts';
import { sourceOf } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { missedPonds } from '../../src/play/pond/rush/results.ts';
import { World } from './world.ts';

const SEED = 'summer';
const rush = (code = `rush/${SEED}`, world = new World()) => world.open().enter(code);
const routeIn = ({ session }) => rushRoute(session.data.match.seed, session.state.pond.level);
const firstHop = (tab) => tab.hop(routeIn(tab)[0]);
const movesIn = (tab) => tab.session.data.match.moves;
const skip = (tab) => tab.do((session) => session.restart());
const figures = (tab) => tab.session.results.figures.map(({ value }) => value);

/** Each takes a second. */
function clear(tab, ponds = 1) {
  for (let count = 0; count < ponds; count++) tab.hop(routeIn(tab)).wait(1000);
  return tab;
}

describe('the clock', () => {
  test('starts at the first hop, and not at a refused one', () => {
    const tab = rush().wait(60_000);
    const offered = reachable(tab.session.state.pond).map(({ direction }) => direction);
    tab.hop([...'NESW'].find((way) => !offered.includes(way))).wait(5000);
    expect(tab.session.msLeft).toBe(180_000);
    expect(firstHop(tab).wait(2500).session.msLeft).toBe(177_500);
  });

  test('ends the Rush after three minutes, with a pause before the results', () => {
    const tab = clear(rush(), 2).wait(177_999);
    expect(tab.session.clock).toBe('running');
    expect(tab.wait(1).session).toMatchObject({ clock: 'out', isAtResults: false });
    expect(tab.wait(2000).session.results.reason).toBe('You cleared 2 ponds.');
  });

  test('takes no hop after the time is up, even if no timer has fired', () => {
    const tab = clear(rush());
    const moves = movesIn(tab);
    tab.now += 179_000;
    expect(movesIn(firstHop(tab))).toBe(moves);
    expect(tab.wait().session.isAtResults).toBe(true);
  });

  test.each([
    ['a pause', (tab) => tab.do((session) => session.pause())],
    ['Escape', (tab) => tab.do((session) => session.back())],
    ['a hidden tab', (tab) => tab.hide()],
    ['a reload', (tab) => tab.hide().reload()],
    ['the menu', (tab) => tab.home().wait().play('Rush')],
    [
      'a reload that loses its last save',
      (tab) => {
        tab.world.isSlow = true;
        tab.hide().reload();
        tab.world.isSlow = false;
      },
    ],
  ])('stops for %s, which hides the pond', (_, interrupt) => {
    const tab = clear(new World().open().play('Rush'), 2).wait(1234);
    const { pond } = tab.session.state;
    interrupt(tab);
    tab.wait(500_000).world.midnight();
    expect(tab.session).toMatchObject({ clock: 'paused', msLeft: 176_766, pondInView: { pads: [] } });
    // The first key only brings the pond back.
    expect(firstHop(tab).session.pondInView).toEqual(pond);
    expect(tab.wait(766).session.msLeft).toBe(176_000);
  });

  test('gives back under a second after a crash', () => {
    expect(firstHop(rush()).wait(20_900).reload().session.msLeft).toBe(160_000);
  });

  test('stays stopped in a second tab, which follows the first', () => {
    const one = firstHop(rush()).wait(3000);
    const two = one.world.open().enter(`rush/${SEED}`);
    one.wait(2000).world.deliver();
    expect([one, two].map(({ session }) => [session.clock, session.msLeft])).toEqual([
      ['running', 175_000],
      ['paused', 175_000],
    ]);
    expect(two.games).toHaveLength(1);
  });
});

describe('between ponds', () => {
  test('the next is ready, and takes input within 300 ms', () => {
    const tab = rush('rush/ahead');
    expect(hasLayout(sourceOf(tab.session.data.match, 1))).toBe(true);
    tab.hop(routeIn(tab)).wait(299);
    expect(firstHop(tab).session.pondInView).toMatchObject({ level: 2, trail: { length: 2 } });
  });

  test('keys meant for the old pond move no frog, however long they go on', () => {
    const tab = rush();
    const moves = movesIn(tab.hop(routeIn(tab)));
    for (let key = 0; key < 8; key++) skip(tab.wait(150).hop('NESW'));
    expect(movesIn(tab)).toBe(moves);
    expect(tab.wait(200).session.pondInView.level).toBe(2);
  });

  test('getting stuck costs ten seconds and the streak, and brings the next pond', () => {
    const tab = clear(rush(), 4);
    tab.hop(losingHops(tab.session.state.pond)).wait(1000);
    expect(tab.session).toMatchObject({
      msLeft: 165_000,
      tally: { score: 4, streak: 0 },
      pondInView: { level: 6 },
    });
  });

  test('Skip pressed twice skips once', () => {
    expect(skip(skip(rush()).wait(200)).session).toMatchObject({ msLeft: 169_800, pondInView: { level: 2 } });
  });

  test('a slow double tap skips once too, but a later Skip counts', () => {
    const tab = skip(skip(rush()).wait(900));
    expect([movesIn(tab), movesIn(skip(tab.wait(100)))]).toEqual(['R', 'RR']);
  });

  test('a miss shows its cost, but not again after a reload', () => {
    const tab = skip(rush());
    expect([tab.session.changeMs, tab.reload().session.changeMs]).toEqual([-10_000, 0]);
  });

  test('a miss with under ten seconds left ends it', () => {
    expect(skip(firstHop(rush()).wait(175_000)).wait(2000).session.isAtResults).toBe(true);
  });

  test('five in a row win time, and a new piece is explained', () => {
    const tab = clear(rush(), 5);
    expect(tab.session).toMatchObject({ msLeft: 178_000, note: { text: '5 in a row! You win 3 seconds.' } });
    expect(clear(tab).session.note).toMatchObject({
      tone: 'lesson',
      text: expect.stringContaining('current'),
    });
  });

  test('there is no hint, and the tutorial is kept for another pond', () => {
    const tab = clear(rush()).do((session) => session.askForHint());
    expect(tab.session.state.hintsUsed).toBe(0);
    expect(tab.records.tutorials).toEqual({});
  });
});

describe('the results', () => {
  const finish = (tab) => tab.wait(300_000);

  test('keep today’s best and the best ever', () => {
    const tab = finish(clear(rush(), 3));
    expect(tab.session.results.headline).toBe('A new best!');
    tab.world.midnight();
    finish(clear(tab.choose('New Rush'), 2));
    expect([tab.session.results.headline, ...figures(tab)]).toEqual(['Time’s up!', 2, 2, 3]);
    expect(tab.reload().door('Rush').line).toBe('Best: 3');
  });

  test('offer each missed pond with no clock, and lead back', () => {
    const tab = finish(clear(skip(clear(rush())).wait(1000)));
    expect(missedPonds(tab.session).map(({ pond }) => pond.level)).toEqual([2, 4]);
    tab
      .do((session) => missedPonds(session)[0].retry())
      .wait(500_000)
      .reload();
    tab.hop(rushRoute(SEED, 2)).wait().choose('Back to the Rush');
    expect(missedPonds(tab.session).map(({ isCleared }) => isCleared)).toEqual([true, false]);
    expect(figures(tab)).toEqual([1, 2, 2]);
  });

  test('challenge a friend with the same ponds and a score to beat', () => {
    const codeIn = (tab) => makeCode(tab.session.sharings[0].game);
    const tab = clear(rush(), 2);
    expect(codeIn(tab)).toBe('rush/summer');
    expect(codeIn(finish(tab))).toBe('rush/summer/2');
    expect(finish(clear(rush('Beat this: rush/summer/2'), 3)).session.results).toMatchObject({
      headline: 'You beat it!',
      reason: 'You cleared 3 ponds. The score to beat was 2.',
    });
    expect(finish(clear(rush('rush/summer/2'), 2)).session.results.headline).not.toBe('You beat it!');
  });
});

test.each(['rush', 'rush/a/b', 'rush/a/-1', 'rush/a/1201', 'rush/a/1/2', `rush/${'a'.repeat(65)}`])(
  '%s is refused',
  (code) => expect(parseCode(code).ok).toBe(false),
);
