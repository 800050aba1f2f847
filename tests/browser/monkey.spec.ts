import { ARROWS, SIZES } from '../../scripts/harness/screens.ts';
import { DIRECTIONS, STEPS } from '../../src/logic/grid.ts';
import { createRandom } from '../../src/logic/random.ts';
import { sampleOr } from '../full.ts';
import { expect, test } from './support/fixtures.ts';
import { lettersOf } from './support/player.ts';

const ACTIONS = sampleOr(360, 1200);
const KEYS = [
  ...Array(5).fill(Object.values(ARROWS)).flat(),
  ...Array(5).fill('Enter'),
  ...['Space', 'Tab', 'Escape', 'h', 'u', 'r', 'm', 'w', 'PageDown'],
  ...[1, 2, 3, 4, 6, 7, 8, 9].map((digit) => `Numpad${digit}`),
];
const CODES = [
  'pond/a/1',
  'pond/b/9',
  'practice/c/4',
  'basic/',
  'classic/c3',
  'puzzle/3',
  'garden/2-3',
  'rush/monkey',
  'expert/10x10/cover/rocks-b2-g7/',
];
/** What the oldest browsers in the README lack, and the monkey therefore plays without. */
const NEWER_THAN_PROMISED = [
  'Object.groupBy',
  'Map.groupBy',
  'Promise.withResolvers',
  'Array.fromAsync',
  'AbortSignal.any',
  'Intl.Segmenter',
  'URL.canParse',
  'window.requestIdleCallback',
  ...['union', 'intersection', 'difference', 'isSubsetOf'].map((name) => `Set.prototype.${name}`),
  ...['map', 'filter', 'find', 'some', 'toArray'].map((name) => `Iterator.prototype.${name}`),
];
const ELSEWHERE = '.board.imagined, .play[data-tense=imagined], .play[data-tense=past]';

test.use({ hasTouch: true, viewport: { width: 640, height: 360 } });

for (const seed of sampleOr(['first'], ['first', 'second'])) {
  test(`the ${seed} monkey raises no error, and the board always matches the state`, async ({
    player,
    page,
  }) => {
    test.setTimeout(360_000);
    const random = createRandom('monkey', seed);
    // The game's fresh seeds repeat too, but run on over a reload, or two games would get one id. No link is followed.
    await page.addInitScript(`sessionStorage.luck ??= ${random.below(1e6) + 1};
      Math.random = () => (sessionStorage.luck = (sessionStorage.luck * 48271) % 2147483647) / 2147483647;
      addEventListener('click', (event) => event.target.closest('a') && event.preventDefault(), true);
      navigator.share = async () => {};`);
    await page.addInitScript(NEWER_THAN_PROMISED.map((name) => `delete ${name};`).join(''));
    page.on('filechooser', () => undefined);
    await player.open();

    const anywhere = () => ({
      x: random.below(page.viewportSize().width),
      y: random.below(page.viewportSize().height),
    });
    const swipe = async () => {
      const [from, step] = [anywhere(), STEPS[random.pick(DIRECTIONS)]];
      await player.touch('touchStart', from);
      await player.touch('touchMove', { x: from.x + 60 * step.x, y: from.y + 60 * step.y });
      await player.touch(random.below(8) ? 'touchEnd' : 'touchCancel');
    };
    const resize = () => {
      const [width, height] = random.pick(SIZES.slice(0, 6));
      return page.setViewportSize({ width, height });
    };
    const weighted = [
      [100, () => player.keys(random.pick(KEYS))],
      [40, () => page.mouse.click(...Object.values(anywhere()))],
      [25, () => page.touchscreen.tap(...Object.values(anywhere()))],
      [25, swipe],
      [3, resize],
      [3, () => player.open(random.pick(CODES))],
      [1, () => player.reload()],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    let boardsChecked = 0;
    for (let count = 1; count <= ACTIONS; count++) {
      await random.pick(weighted)();
      if (count % 20 > 0) continue;
      for (const _ of await player.find('dialog').all()) await player.keys('Escape');
      await expect(async () => {
        // A look back or a what-if shows another position on purpose.
        if (await player.find(ELSEWHERE).first().isVisible()) await player.keys('Escape');
        const game = await player.game();
        // A lesson and the editor have no game, and the letters know no pieces and no gardens.
        const hasLetters = game?.setup || ['run', 'practice'].includes(game?.way);
        if (!hasLetters || !(await player.find('.play').isVisible())) return;
        const letters = lettersOf(game);
        expect(await player.labels()).toBe(letters);
        if (count % 60 === 0) expect(await player.picture()).toBe(letters);
        boardsChecked++;
      }).toPass({ timeout: 30_000, intervals: [300] });
    }
    expect(boardsChecked).toBeGreaterThan(ACTIONS / 120);
  });
}
