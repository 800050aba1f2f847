import { routeOf } from '../../scripts/harness/games.ts';
import { meadowOf } from '../../src/logic/dandelion/match.ts';
import { legalMoves } from '../../src/logic/dandelion/rules.ts';
import { pointOf } from '../../src/logic/grid.ts';
import { stateOf } from '../../src/logic/pond/match.ts';
import { reachable } from '../../src/logic/pond/position.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

async function tabTo(player, locator) {
  for (let presses = 0; presses < 40; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await player.keys('Tab');
  }
  throw new Error(`Tab never reaches ${locator}.`);
}

const padTo = async (player, direction) =>
  player.cell(reachable(stateOf(await player.game()).pond).find((hop) => hop.direction === direction).to);

/** Each way of playing must be enough by itself. */
const WAYS = {
  mouse: {
    options: {},
    press: (_, locator) => locator.click(),
    plant: (player, cell) => player.cell(cell).click(),
    blow: (player, direction) => player.wind(direction).click(),
    hop: async (player, direction) => (await padTo(player, direction)).click(),
  },
  touch: {
    options: PHONE,
    press: (_, locator) => locator.tap(),
    plant: (player, cell) => player.cell(cell).tap(),
    blow: (player, direction) =>
      direction.length === 1 ? player.wind(direction).tap() : player.swipe(direction),
    hop: async (player, direction) =>
      'NS'.includes(direction) ? player.swipe(direction) : (await padTo(player, direction)).tap(),
  },
  keyboard: {
    options: {},
    async press(player, locator) {
      await tabTo(player, locator);
      await player.keys('Space');
    },
    async plant(player, cell) {
      const [from, to] = [await player.find('[role=gridcell]:focus').getAttribute('data-cell'), cell].map(
        pointOf,
      );
      await player.hop((to.x > from.x ? 'E' : 'W').repeat(Math.abs(to.x - from.x)));
      await player.hop((to.y > from.y ? 'S' : 'N').repeat(Math.abs(to.y - from.y)));
      await player.keys('Enter');
    },
    async blow(player, direction) {
      while ((await player.find('.point:focus').getAttribute('data-direction')) !== direction)
        await player.keys('KeyD');
      await player.keys('Enter');
    },
    hop: (player, direction) => player.keys({ N: 'KeyW', E: 'KeyD', S: 'KeyS', W: 'KeyA' }[direction]),
  },
};

for (const [name, way] of Object.entries(WAYS)) {
  test.describe(`by ${name}`, () => {
    test.use(way.options);

    for (const side of ['dandelion', 'wind']) {
      test(`Dandelion vs Wind as ${side}, from the menu to the results`, async ({ player }) => {
        await player.open();
        await way.press(player, player.button('Versus'));
        await expect(player.button('Start')).toBeFocused();
        if (side === 'wind') {
          if (name === 'keyboard') await player.keys('Shift+Tab', 'ArrowRight');
          else await way.press(player, player.frame.getByRole('radio', { name: 'Wind', exact: true }));
        }
        await way.press(player, player.button('Start'));
        await player.find('[role=grid]').waitFor();
        await expect.poll(() => player.game()).toMatchObject({ side, computer: 'easy' });

        for (;;) {
          await expect(player.find('.info, .verdict')).toContainText(/Your turn|Winner|wins|win!/);
          const meadow = meadowOf(await player.game());
          if (meadow.winner) break;
          if (meadow.turn !== side) continue;
          const move = legalMoves(meadow).at(-1);
          await way[side === 'wind' ? 'blow' : 'plant'](player, move);
          await expect.poll(async () => (await player.game()).moves[meadow.moves.length]).toBe(move);
        }
        const hasWon = meadowOf(await player.game()).winner === side;
        await expect(player.button(hasWon ? 'Play Medium' : 'Rematch')).toBeFocused();
        await expect(player.status).toContainText(/wins?/);
        await player.expectBoardInStep();
        await way.press(player, player.button('Menu'));
        await expect(player.find('.menu')).toBeVisible();
      });
    }

    test('Lily Pond, from the menu to the results', async ({ player }) => {
      await player.open();
      await way.press(player, player.button('Run'));
      await player.find('.play').waitFor();
      await expect.poll(() => player.game()).toMatchObject({ way: 'run' });
      const { seed } = await player.game();
      for (const level of [1, 2, 3]) {
        await expect(player.find('.info')).toContainText(`Level ${level} of 12`);
        for (const direction of routeOf(seed, level)) await way.hop(player, direction);
        await player.expectAnnounced(`Level ${level} cleared`);
      }
      await player.expectBoardInStep();
      await way.press(player, player.button('End run'));
      await way.press(player, player.button('End the run'));
      await expect(player.status).toContainText('3 levels cleared with 0 retries');
      await expect(player.button('New run')).toBeFocused();
    });
  });
}

test('the unzipped game plays from a file, against the computer in a worker', async ({
  player,
  page,
  site,
}) => {
  await player.open('', site.file);
  await player.press('Versus', 'Start');
  await player.cell('c3').click();
  await expect(player.status).toContainText('Wind blew');
  expect(page.workers()).toHaveLength(1);
  await player.expectBoardInStep();
});

test('something is on screen while the script loads', async ({ page, site }) => {
  await page.route('**/*.js', () => undefined);
  await page.goto(site.game, { waitUntil: 'commit' });
  await expect(page.getByRole('img', { name: 'Drift & Hop' })).toBeVisible();
});

for (const presses of [
  ['Journey'],
  ['Run'],
  ['Rush'],
  ['Gardens'],
  ['School'],
  ['Today'],
  ['Versus', 'Start'],
]) {
  test(`on a first visit, a board is behind ${presses.join(', then ')}`, async ({ player }) => {
    await player.open();
    await player.press(...presses);
    await expect(player.frame.getByRole('grid')).toBeVisible();
    await expect(player.find('dialog')).toHaveCount(0);
  });
}
