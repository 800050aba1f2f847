import { matchAfter } from '../../scripts/harness/games.ts';
import { SCHOOL, sureCells } from '../../src/logic/dandelion/index.ts';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { puzzleMatch } from '../../src/logic/dandelion/puzzles/index.ts';
import { puzzleName } from '../../src/logic/dandelion/puzzles/numbered.ts';
import { winningMoves } from '../../src/logic/dandelion/solver/index.ts';
import { isCell } from '../../src/logic/grid.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const FILLED = 'basic/a1-E-a2-E-a3-E-a4-E-a5';
const click = (player, move) => (isCell(move) ? player.cell(move) : player.wind(move)).click();

test('a link opens the position, ready for keys', async ({ player }) => {
  await player.open('normal/c3-NE-b2');
  await expect(player.find('.info')).toContainText(/Wind.*Round 2 of 8.*Bare 21.*Win.*Lose/);
  await player.keys('Numpad3');
  await expect(player.status).toContainText('Wind blew south-east: 2 cells seeded.');
  await player.expectBoardInStep();
});

test('pointing at a wind previews its seeds, and makes no move', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open('normal/c3');
  const look = (cell) => player.stillPictureOf(player.cell(cell));
  const [downwind, elsewhere] = [await look('e3'), await look('a3')];
  await player.wind('E').hover();
  await expect.poll(async () => (await look('e3')).equals(downwind)).toBe(false);
  expect((await look('a3')).equals(elsewhere)).toBe(true);
  await player.expectMoves(['c3']);
});

test('a refused move says why', async ({ player }) => {
  await player.open('normal/c3-N-a1');
  await player.press('Skip');
  await player.keys('Numpad8');
  await expect(player.find('.note')).toHaveText('N has already blown.');
  await player.expectMoves(['c3', 'N', 'a1']);
});

test('moves made during an animation all count', async ({ player }) => {
  await player.open('normal/');
  await player.keys('Enter', 'Numpad6', 'ArrowUp', 'Enter', 'Numpad2', 'ArrowLeft', 'Space', 'Numpad7');
  await player.expectMoves(['c3', 'E', 'c2', 'S', 'b2', 'NW']);
  await player.expectBoardInStep();
});

test('undo takes back the move and the reply, and restart all of them', async ({ player, resume }) => {
  const match = matchAfter({ mode: 'normal' }, 6);
  await resume(match);
  await player.press('Undo');
  await player.expectMoves(match.moves.slice(0, 4));
  await player.expectBoardInStep();
  await player.press('Restart');
  await player.expectMoves([]);
  await player.expectBoardInStep();
  await player.keys('u');
  await player.expectMoves(match.moves.slice(0, 4));
});

for (const [how, script] of Object.entries({
  'is forbidden':
    'window.Worker = class { constructor() { throw new DOMException("No.", "SecurityError"); } }',
  'fails to load': `window.Worker = class extends EventTarget {
    constructor() { super(); setTimeout(() => this.dispatchEvent(new Event('error')), 20); }
    postMessage() {} terminate() {}
  }`,
})) {
  test(`the computer still plays if the worker ${how}`, async ({ player, page, resume }) => {
    await page.addInitScript(script);
    await resume(matchAfter({ mode: 'normal' }, 0));
    await player.keys('Enter');
    await expect(player.status).toContainText('Wind blew');
  });
}

test('hints lead to a winning move, acted out, and sure cells are labelled', async ({ player }) => {
  const { moves } = puzzleMatch(13);
  await player.open(`normal/${moves.join('-')}`);
  await player.press('Hint', 'Next hint');
  await expect(player.find('[aria-label$=marked], .point.marked')).toHaveCount(2);
  await player.press('Next hint');
  const starred = await player.find('[aria-label*="imagined, starred"]').getAttribute('data-cell');
  expect(winningMoves(meadowOf(await player.game()))).toContain(starred);
  await player.press(/^Next$/);
  await expect(player.find('.tense')).toContainText('What if… 2 of');
  await player.press('Play it');
  await player.expectMoves([...moves, starred]);
  await player.expectBoardInStep();
  await player.open('classic/c3-N-e5');
  await player.press('Sure cells');
  await expect(player.find('[aria-label$="will fill"]')).toHaveCount(
    sureCells(meadowOf(await player.game())).length,
  );
});

test('the last move of a game by codes is sent from its results', async ({ player }) => {
  await player.open(FILLED);
  await player.wind('E').click();
  await expect(player.find('.panel')).toContainText(/Wind wins.*A gust filled/);
  // A game that came by code claims no score, until both players are seen to be here.
  await expect(player.find('.figures')).toHaveCount(0);
  await player.press('Send move');
  await expect(player.find('dialog')).toContainText(`${FILLED}-E`);
  await player.press('Close', 'Rematch');
  for (const move of [...FILLED.slice(6).split('-'), 'E']) await click(player, move);
  await expect(player.find('.figures')).toContainText(/Player 1 0.*Player 2 1/);
});

test('a review finds the losing move and plays on from it', async ({ player, page }) => {
  await player.open(`${FILLED}-E`);
  await player.press('Review');
  await expect(player.status).toContainText(/lost the game.*Find a better/);
  const number = Number((await player.find('.strip h2').textContent()).match(/\d+/)[0]);
  await player.keys('ArrowRight');
  await expect(player.status).toContainText(`Move ${number + 1} of 10`);
  await player.keys('ArrowLeft');
  await player.press('Show why');
  await expect(player.find('.tense')).toContainText('What if');
  await page.goBack();
  await expect(player.find('.tense')).toHaveText('Looking back');
  await player.press('Play on');
  await player.expectMoves(
    FILLED.slice(6)
      .split('-')
      .slice(0, number - 1),
  );
  await player.expectBoardInStep();
});

test('a puzzle is played out against Master, and counted', async ({ player }) => {
  await player.open();
  await player.press('School', 'Map', puzzleMatch(1).setup.mode, puzzleName(1));
  await expect(player.status).toContainText('Only one move wins');
  await player.keys('Enter');
  await player.expectMoves(puzzleMatch(1).moves);
  for (;;) {
    await expect(player.find('.info, .verdict')).toContainText(/Your turn|solved/);
    const meadow = meadowOf(await player.game());
    if (meadow.winner) break;
    await click(player, winningMoves(meadow)[0]);
  }
  expect((await player.progress()).records.puzzles).toEqual([1]);
  await player.press('Map');
  await expect(player.button(puzzleName(1))).toHaveAccessibleName(/solved with no hint/);
});

test('Versus starts the chosen game, and says who is favoured', async ({ player }) => {
  await player.open();
  await player.press('Versus');
  await expect(player.frame.getByRole('radiogroup', { name: /Size|Goal/ })).toHaveCount(0);
  await player.choose('Expert', '10×10', 'Cover');
  await player.choose('Friend here');
  await expect(player.find('.terms')).toContainText('Dandelion is heavily favoured');
  await player.press('Start');
  await player.expectBoardInStep();
  expect(await player.game()).toMatchObject({
    computer: null,
    setup: { mode: 'expert', size: 10, goal: 'cover' },
  });
  await player.press('New game');
  await player.choose('Normal', 'Friend by code');
  await player.press('Start');
  await expect(player.find('[role=gridcell]')).toHaveCount(25);
  await player.keys('Enter');
  await expect(player.button('Send move')).toBeFocused();
  await player.keys('Enter');
  await expect(player.find('dialog')).toContainText('normal/c3');
});

test('a School lesson is watched, solved across a reload, and blooms on the map', async ({ player }) => {
  const [{ title, slides, exercises }, next] = SCHOOL[0].path;
  await player.open();
  await player.press('School');
  for (const { text } of slides) {
    await expect(player.find('.note')).toHaveText(text);
    await player.keys('Enter');
  }
  await player.reload();
  for (const { answers } of exercises) {
    await click(player, answers[0]);
    await expect(player.find('.note')).toContainText('Yes!');
    await player.press('Next');
  }
  await player.press('Map');
  await expect(player.button(`${title}, as Dandelion, solved`)).toBeVisible();
  await expect(player.button(next.name)).toBeFocused();
});

test('each mode’s lesson is given once', async ({ player }) => {
  await player.open('basic/');
  await expect(player.find('.note')).toContainText('Click a bare cell');
  await player.press('Skip');
  await player.reload();
  await expect(player.button('Skip')).toHaveCount(0);
  await player.open('classic/');
  await expect(player.find('.note')).toContainText('Click a bare cell');
});

test.describe('on a dense phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test('holding a cell previews its flower, and plants nothing', async ({ player }) => {
    await player.open('classic/a1-E');
    const point = await player.centreOf(player.cell('e5'));
    const now = Date.now() / 1000;
    await player.touchAt(now - 0.5, 'touchStart', point);
    await expect(player.wind('N').locator('i')).toHaveText('3');
    await player.touchAt(now, 'touchEnd');
    await expect(player.cell('e5')).toHaveAttribute('aria-selected', 'true');
    await player.expectMoves(['a1', 'E']);
  });

  test('a small cell takes one tap to select and another to plant', async ({ player }) => {
    await player.open('expert/15x15/last-cell/rocks-a1-b1-c1/');
    await player.expectSharp();
    await player.cell('h8').tap();
    await player.cell('i8').tap();
    await expect(player.cell('i8')).toHaveAttribute('aria-selected', 'true');
    await player.expectMoves([]);
    await player.cell('i8').tap();
    await player.expectMoves(['i8']);
  });
});

test('a held Space makes one move', async ({ player, page }) => {
  await player.open('normal/');
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await player.expectMoves(['c3']);
});

test('a lesson teaches the side to move, and Skip leaves the focus in play', async ({ player }) => {
  await player.open('normal/c3');
  await expect(player.find('.note')).toContainText('Pick a wind');
  await player.press('Skip');
  await expect(player.find('.point:focus')).toHaveCount(1);
});

test('the computer’s move is announced while a dialog is open', async ({ player, resume }) => {
  await resume(matchAfter({ mode: 'normal' }, 0));
  await player.keys('Enter');
  await player.press('How to play');
  await expect(player.find('dialog [role=status]')).toContainText('Wind blew');
  await player.press('Close');
  await expect(player.find('main [role=status]')).toHaveCount(1);
});
