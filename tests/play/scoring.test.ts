import { expect, onTestFinished, test } from 'vitest';
import { scoreOf } from '../../src/logic/dandelion/meadow.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { bestKnown, RECORDS } from '../../src/logic/dandelion/scoring/records.ts';
import { chooseMode } from '../../src/play/dandelion/versus.ts';
import { begin, codeIn, newTab, stepsIn } from './dandelion-helpers.ts';

const LEAVES_NONE = 'a1 N a2 S a3 W a4 NW a5 SW a6 NE a7 E';
const LEAVES_SOME = 'a1 N a2 S a3 W a4 NW a5 SW a6 E g1 NE';

const standing = (tab) => tab.app.summarise(tab.games[0]).standing;
const scored = (who = 'here') => begin(newTab(), who, 'scored');
const solo = (size) => begin(newTab(), 'easy', 'solo', size);

test('two players take Wind in turn, across a reload, and the higher score wins', () => {
  const tab = scored().move(LEAVES_SOME).wait();
  const score = scoreOf(tab.session.meadow);
  expect(tab.session.results.headline).toBe(`Player 2 scores ${score}.`);
  expect(standing(tab)).toBe(`Game 1: Wind scored ${score}`);
  tab.reload().play('Versus').reload();
  expect(tab.session.display.aims.at(-1).text).toBe(`To win, leave fewer than ${score} cells bare.`);
  expect(standing(tab)).toBe('Game 2, round 1');
  tab.move(LEAVES_NONE).wait();
  expect(tab.session.results).toMatchObject({
    headline: 'Player 2 wins!',
    figures: [
      { name: 'Player 2', value: score },
      { name: 'Player 1', value: 0 },
    ],
  });
  expect(standing(tab)).toBe(`Player 2 won ${score}–0`);
  expect(tab.choose('Rematch').session.match).toMatchObject({ side: 'dandelion', tally: [0, 1], moves: [] });
  expect(tab.session.display.aims[0].name).toBe('Game 1');
});

test('equal scores draw, and the first game leads to one second game however often it is opened', () => {
  const tab = scored().move(LEAVES_SOME).wait().choose('Second game').move(LEAVES_SOME).wait();
  expect(tab.session.results.headline).toBe('A draw!');
  tab.do((_, app) => app.open(tab.games[1])).choose('Second game');
  expect([tab.games.length, tab.session.results.headline]).toEqual([2, 'A draw!']);
});

test('the computer takes each side in turn', () => {
  const tab = scored('medium');
  const playBadly = () => {
    while (!tab.wait().session.meadow.winner) tab.move(legalMoves(tab.session.meadow)[0]);
  };
  playBadly();
  expect(tab.session.results.headline).toMatch(/^Medium scores \d+\.$/);
  tab.choose('Second game');
  playBadly();
  expect(tab.session.results).toMatchObject({ headline: 'Medium wins.', isHappy: false });
  expect(standing(tab)).toMatch(/^You lost/);
});

test('a second game’s code carries on only a game with the same first score', () => {
  const tab = newTab().enter('scored/d4').enter('scored/first-3/d4-N').move('c3');
  expect([tab.games.length, codeIn(tab)]).toEqual([2, 'scored/first-3/d4-N-c3']);
  expect(tab.enter('scored/first-3/d4-N-c3-E').games.length).toBe(2);
});

test('Solo keeps the best for each size, and can go back from its end', () => {
  const tab = solo(7).move(LEAVES_SOME).wait();
  const score = scoreOf(tab.session.meadow);
  expect(tab.session.results.headline).toBe(`${score} cells covered.`);
  expect(standing(tab)).toBe(`Covered ${score} of 49`);
  tab.choose('Back a round');
  expect(tab.session.display.aims.at(-1).text).toBe(`Your best: ${score}. Best known: 49.`);
  tab
    .do((session) => session.undo())
    .move('NE a7 E')
    .wait();
  expect(tab.session.results.headline).toBe('Perfect!');
  tab.choose('Try again').move(LEAVES_SOME).wait().reload();
  expect(tab.records.soloBests).toEqual({ 7: 49 });
});

test('matching a record that leaves a gap is not called perfect', () => {
  const tab = solo(12).move(bestKnown(12).join(' ')).wait();
  expect(tab.session.results.headline).toBe('You matched the record!');
  expect(stepsIn(tab)).toEqual(['Try again', 'New game']);
});

test('someone else’s finished game is no best of the player’s', () => {
  const tab = newTab()
    .enter(`solo/9x9/${bestKnown(9).join('-')}`)
    .wait();
  expect([tab.session.results.headline, tab.records.soloBests]).toEqual(['Perfect!', {}]);
});

test.each(['solo/', 'solo/d4', 'solo/d4-N'])(
  'the first prompts of %s ask for the move that is due',
  (code) => {
    const tab = newTab().enter(code);
    const prompts = [0, 1].map(() => {
      const { meadow, note } = tab.session;
      tab.move(legalMoves(meadow)[0]);
      return [meadow.turn, note.text];
    });
    for (const [turn, text] of prompts)
      expect(text).toMatch(turn === 'wind' ? /^Pick a wind/ : /^Click a bare cell/);
  },
);

test('after Solo’s first flower, the prompt asks for a wind', () => {
  expect(solo(6).move('c3').session.note.text).toMatch(/^Pick a wind/);
});

test('a cover better than the best known is said to beat it', () => {
  const record = RECORDS[11];
  onTestFinished(() => Object.assign(RECORDS, { 11: record }));
  Object.assign(RECORDS, { 11: record.replace('i9', 'a1') });
  const tab = newTab().enter('solo/11x11').move(record).wait();
  expect(tab.session.results.headline).toBe('You beat the record!');
});

test('a hinted Solo game is kept apart from the player’s best, even after going back a round', () => {
  const tab = solo(7).do((session) => session.askForHint());
  tab.move(LEAVES_SOME).wait();
  expect(tab.session.results.aside).toMatch(/does not count as your best/);
  tab
    .choose('Back a round')
    .do((session) => session.undo())
    .move('NE a7 E')
    .wait();
  expect([tab.records.soloBests, tab.records.soloHelped]).toEqual([{}, { 7: 49 }]);
  tab.choose('Try again').move(LEAVES_NONE).wait();
  expect([tab.records.soloBests, tab.session.results.aside]).toEqual([{ 7: 49 }, '']);
});

test('so is the last move of someone else’s Solo game', () => {
  const moves = bestKnown(9);
  const tab = newTab().enter(`solo/9x9/${moves.slice(0, -1).join('-')}`);
  tab.move(moves.at(-1)).wait();
  expect([tab.records.soloBests, tab.records.soloHelped]).toEqual([{}, { 9: 81 }]);
});

test('Solo opens on the smallest record left to match, and then on the size last chosen', () => {
  const tab = newTab().do((_, app) => app.earn({ soloBests: { 6: 36 } }));
  const sizeOffered = () => tab.do((_, app) => chooseMode(app, 'solo')).app.progress.settings.setup.size;
  expect(sizeOffered()).toBe(7);
  begin(begin(tab, 'easy', 'solo', 9), 'easy', 'expert', 10).reload();
  expect(sizeOffered()).toBe(9);
});
