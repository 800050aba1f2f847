import AxeBuilder from '@axe-core/playwright';
import { routeOf } from '../../scripts/harness/games.ts';
import { openScreen, SCREENS, SIZES } from '../../scripts/harness/screens.ts';
import { lengthened } from '../../src/logic/pseudo.ts';
import { createRandom } from '../../src/logic/random.ts';
import { sampleOr } from '../full.ts';
import { expect, test } from './support/fixtures.ts';

/** Runs in the page: whatever is off screen, too small to press, overflowing or overlapping. */
function layoutFaults() {
  const scope = [...document.querySelectorAll('.screen, dialog')].at(-1);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter((element) => element.offsetParent);
  const name = (element) => `${element.className} “${element.textContent.slice(0, 24)}”`;
  const faults = [];
  for (const control of all('button, input, textarea')) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`too small: ${name(control)}`);
  }
  for (const element of all('.paper, .button, .stat, .caption b, .options span')) {
    const inside = element.getBoundingClientRect();
    const words = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (words.nextNode()) {
      if (words.currentNode.parentElement.closest('.unseen, .badge') || element.matches('.sheet')) continue;
      const range = document.createRange();
      range.selectNode(words.currentNode);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      const spill = Math.max(
        inside.left - left,
        right - inside.right,
        inside.top - top - 3,
        bottom - inside.bottom - 3,
      );
      if (width > 0 && spill > 0.5) faults.push(`overflowing: ${name(element)}`);
    }
  }
  const parts = all(
    '.nav, .tools, .regions, .region-name, .signposts, .info, .board, .note, .actions, .compass, .panel, .ponds, .card, .extras, .menu h1, .sheet',
  );
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5)
      faults.push(`off screen: ${name(part)}`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (overlap > 0.5) faults.push(`overlapping: ${name(part)} and ${name(other)}`);
    }
  }
  return faults;
}

/** Runs in the page: words with a plain vowel, which no sentence of the pseudo-language has. */
function escapedWords(seeds) {
  const scope = [...document.querySelectorAll('.screen, dialog')].at(-1);
  const texts = [scope, ...scope.querySelectorAll('*')]
    .filter((element) => !element.closest('[translate=no], [dir=auto], bdi'))
    .flatMap((element) => [
      ...['aria-label', 'aria-description', 'alt'].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
  texts.push(document.querySelector('[role=status]').textContent);
  // Cells and the compass's points are no words.
  const wordsOf = (text) => text?.match(/\p{L}{3,}/gu) ?? [];
  return [
    ...new Set(
      texts.filter((text) => wordsOf(text).some((word) => /[aeiou]/.test(word) && !seeds.includes(word))),
    ),
  ];
}

const seedsOf = (screen) =>
  JSON.stringify(screen)
    .match(/(?<="(seed|code)":")[^"]*/g)
    ?.join() ?? '';

function inPseudo({ press, choose, awaits, ...screen }) {
  return {
    ...screen,
    press: press?.map(lengthened),
    choose: choose && lengthened(choose),
    awaits: awaits?.replace(/(?<=text\(")[^"]*/, lengthened),
  };
}

const CHECKED_SIZES = sampleOr(
  [
    [320, 568],
    [640, 360],
    [1280, 720],
  ],
  SIZES,
);
/** `PSEUDO=1` sweeps in a lengthened pseudo-language. */
const IS_PSEUDO = Boolean(process.env.PSEUDO);

test.describe(() => {
  test.use({
    reducedMotion: 'reduce',
    locale: IS_PSEUDO ? 'en-XA' : 'en-GB',
    viewport: { width: 320, height: 568 },
  });

  for (const [name, screen] of Object.entries(SCREENS)) {
    const hasAxe = sampleOr(createRandom('axe', name).below(3) === 0, true);
    test(`${name} fits every window${hasAxe ? ', and passes axe' : ''}`, async ({ page, site, player }) => {
      await openScreen(page, site.game, IS_PSEUDO ? inPseudo(screen) : screen);
      await page.waitForFunction(() => document.getAnimations().length === 0);
      if (hasAxe) expect.soft((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      if (IS_PSEUDO)
        expect.soft(await page.evaluate(escapedWords, seedsOf(screen)), 'not in the catalogue').toEqual([]);
      await expect(page.locator('[role=status]')).toHaveCount(1);
      for (const [width, height] of CHECKED_SIZES) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(layoutFaults), `${width}×${height}`).toEqual([]);
        if (hasAxe) await player.expectSharp();
      }
    });
  }
});

test('the menu has its seven doors and three buttons, however much has been played', async ({
  page,
  site,
  player,
}) => {
  await openScreen(page, site.game, SCREENS['menu-continue']);
  await expect(player.frame.getByRole('button')).toHaveCount(10);
});

test('focus goes into a dialog, and back to the button that opened it', async ({ player }) => {
  await player.open();
  await player.button('Settings').focus();
  await player.keys('Enter');
  await expect(player.find('dialog :focus')).toHaveCount(1);
  await player.keys('Escape');
  await expect(player.button('Settings')).toBeFocused();
});

test('in a dialog that scrolls, the arrows keep the focus in view', async ({ player, page, site }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await openScreen(page, site.game, { ...SCREENS['my-games'], awaits: '.games' });
  let farthest = 0;
  for (const key of [...Array(5).fill('ArrowDown'), ...Array(5).fill('ArrowUp')]) {
    await player.keys(key);
    await expect(player.find('dialog :focus')).toBeInViewport({ ratio: 0.99 });
    farthest = Math.max(farthest, await player.find('.dialog-body').evaluate((body) => body.scrollTop));
  }
  expect(farthest).toBeGreaterThan(0);
});

test('a button stays put under the pointer', async ({ player, page }) => {
  await player.open();
  const box = await player.button('Settings').boundingBox();
  await player.button('Settings').hover();
  expect(await player.button('Settings').boundingBox()).toEqual(box);
  await page.mouse.down();
  expect(await player.button('Settings').boundingBox()).toEqual(box);
});

test('reduced motion follows the system, and has a switch of its own', async ({ player, page }) => {
  const isStill = async () => {
    const before = await player.find('.window').first().screenshot();
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    return before.equals(await player.find('.window').first().screenshot());
  };
  await player.open();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(player.find('html')).toHaveClass(/reduced-motion/);
  await expect.poll(isStill).toBe(true);
  await player.press('Settings');
  await player.choose('Full');
  await player.press('Close');
  await expect.poll(isStill).toBe(false);
});

test('left alone, the game stops drawing, and the key that wakes it counts', async ({ player, page }) => {
  await page.clock.install();
  await player.open('pond/42/6');
  // A scene that is still being painted wakes the game when it fades in.
  await player.expectBoardInStep();
  await page.clock.fastForward(10_000);
  await page.evaluate(`{
    const request = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (draw) => (asked++, request(draw));
  }`);
  await page.clock.runFor(1000);
  expect(await page.evaluate('asked')).toBe(0);
  await player.hop(routeOf('42', 6)[0]);
  await player.expectMoves(routeOf('42', 6)[0]);
  await player.expectBoardInStep();
});
