// Faults that players of other browser games have reported, each tried in a cross-origin frame.

import { routeOf } from '../../scripts/harness/games.ts';
import { RENDERERS } from '../../scripts/harness/graphics.ts';
import { ARROWS } from '../../scripts/harness/screens.ts';
import { expect, TWO_FRAMES, test } from './support/fixtures.ts';

const POND = 'pond/42/6';
const ROUTE = routeOf('42', 6);
const SCROLLING_KEYS = ['ArrowDown', 'ArrowRight', 'PageDown', 'End', 'Numpad2', 'Numpad3', 'PageDown'];

const clickInside = (player) => player.find('.info').click();

test.describe('keys', () => {
  test('work again after a click outside the frame and back', async ({ player, page }) => {
    await player.openEmbedded(POND, { isCrossSite: true });
    await page.mouse.click(800, 450);
    await clickInside(player);
    await player.hop(ROUTE);
    await player.expectAnnounced('cleared');
  });

  test('never scroll the host page, in any scene, dialog or text box', async ({ player, page }) => {
    const scrollAfter = async (...more) => {
      // Playwright's own clicks may scroll the host to bring a button into view.
      await page.evaluate(() => scrollTo(0, 0));
      await player.keys(...SCROLLING_KEYS, ...more);
      // A scroll passes from the frame's process to the host's, and shows in its next frame.
      await player.frame.evaluate('0');
      await page.evaluate(TWO_FRAMES);
      return page.evaluate(() => scrollX + scrollY);
    };
    const closeDialogs = async () => {
      while (await player.find('dialog').count()) await player.keys('Escape');
    };
    const tryKeys = async (...more) => expect(await scrollAfter(...more)).toBe(0);
    await page.addInitScript(
      `addEventListener('keydown', (event) => window.isDeaf && event.stopImmediatePropagation(), true)`,
    );
    await player.openEmbedded(POND, { isCrossSite: true });
    await clickInside(player);
    // Not every browser heeds this style for keys, so the game must manage without it.
    await player.frame.addStyleTag({ content: 'html, body { overscroll-behavior: auto !important }' });
    await player.frame.evaluate('isDeaf = true');
    expect(await scrollAfter(), 'keys that the game does not hear').toBeGreaterThan(0);
    await player.frame.evaluate('isDeaf = false');
    await tryKeys('Space');
    await player.press('How to play');
    await tryKeys('Space');
    await closeDialogs();
    await player.press('Menu');
    await tryKeys();
    for (const way of [
      ['Settings'],
      ['My games', 'Enter a code'],
      ['Settings', 'Import'],
      ['Settings', 'Export'],
    ]) {
      await player.press(...way);
      await expect(player.find('dialog')).toHaveCount(way.length);
      await test.step(way.join(), () => tryKeys('Space', 'ArrowDown', 'ArrowDown'));
      await closeDialogs();
    }
    await player.press('Versus');
    await player.button('Start').waitFor();
    await tryKeys('ArrowUp', 'ArrowDown');
    await player.press('Start');
    await player.find('[role=grid]').waitFor();
    await tryKeys('Space', 'Space');
  });

  test('typed in a text box reach the box and not the frog', async ({ player, page }) => {
    await player.openEmbedded(POND);
    await player.frame.evaluate(() => location.assign('#nonsense'));
    await player.frame.getByRole('textbox').fill('');
    await page.keyboard.type('wasd hurm');
    await player.keys('ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight');
    await expect(player.frame.getByRole('textbox')).toHaveValue('wasd hurm');
    await player.expectMoves('');
    await expect(player.find('[aria-keyshortcuts=M]')).toHaveAttribute('aria-pressed', 'false');
  });
});

test.describe('touch', () => {
  test.use({ hasTouch: true });

  test('counts once', async ({ player }) => {
    await player.openEmbedded('basic/');
    await player.cell('c3').tap();
    await expect(player.status).toContainText('Dandelion planted c3');
    await player.swipe('E');
    await player.expectMoves(['c3', 'E']);
    await player.cell('a1').tap();
    await player.wind('E').tap();
    await player.expectMoves(['c3', 'E', 'a1', 'E']);
    await expect(player.status).toContainText('Wind blew east');
  });

  test('makes no move with a second finger, when cancelled, or on leaving the frame', async ({ player }) => {
    await player.openEmbedded('basic/c3');
    const at = await player.drag('E');
    await player.touch('touchStart', at, { x: at.x - 90, y: at.y });
    await player.touch('touchEnd');
    await player.drag('E');
    await player.touch('touchCancel');
    await player.drag('S', 260);
    await player.touch('touchEnd');
    await player.swipe('N');
    await player.expectMoves(['c3', 'N']);

    const fingers = [await player.centreOf(player.cell('a1')), await player.centreOf(player.cell('e5'))];
    await player.touch('touchStart', ...fingers);
    await player.touch('touchEnd');
    await player.cell('b2').tap();
    await player.expectMoves(['c3', 'N', 'b2']);
  });
});

for (const [renderer, script] of Object.entries(RENDERERS)) {
  test(`with ${renderer}, turning or zooming in mid-gust leaves it sharp and taps true`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(script);
    await player.openEmbedded('normal/c3');
    await player.wind('E').click();
    await page
      .locator('iframe')
      .evaluate((frame) => Object.assign(frame.style, { width: '320px', height: '500px' }));
    await player.expectSharp();
    await player.cell('a5').click();
    await player.wind('N').click();
    // A frame's zoom changes its pixel ratio, as browser zoom or another screen does.
    await page
      .locator('iframe')
      .evaluate((frame) => Object.assign(frame.style, { zoom: 1.5, width: '600px', height: '330px' }));
    await expect.poll(() => player.frame.evaluate(() => devicePixelRatio)).toBe(1.5);
    await player.expectSharp();
    await page.locator('iframe').evaluate((frame) => Object.assign(frame.style, { zoom: 1 }));
    await player.cell('e1').click();
    await player.expectMoves(['c3', 'E', 'a5', 'N', 'e1']);
    await player.expectBoardInStep();
  });
}

test('the board comes back after the WebGL context is lost', async ({ player, page }) => {
  await page.addInitScript(RENDERERS.webgl);
  await player.openEmbedded('normal/c3-NE');
  const canvas = player.find('#world canvas:not(.veil)');
  const control = await canvas.evaluateHandle((canvas) =>
    canvas.getContext('webgl').getExtension('WEBGL_lose_context'),
  );
  await control.evaluate((extension) => extension.loseContext());
  await player.cell('a1').click();
  await player.press('Menu', 'My games', 'Resume');
  await control.evaluate((extension) => extension.restoreContext());
  await player.wind('S').click();
  await player.expectBoardInStep();
});

test('with no WebGL at all, both games are legible', async ({ player, page }) => {
  await page.addInitScript(RENDERERS.canvas);
  for (const code of ['expert/7x7/last-cell/rocks-f4/b4-S-a2-E', POND]) {
    await player.openEmbedded(code);
    await player.expectBoardInStep();
  }
});

test.describe('sound', () => {
  const SPY = `window.voices = 0;
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.voices++; start.call(this, when); };`;

  for (const interruption of ['suspend', 'close']) {
    test(`starts at the first gesture, and comes back after a ${interruption}`, async ({ player, page }) => {
      await page.addInitScript(SPY);
      await player.openEmbedded(POND);
      await clickInside(player);
      await expect.poll(() => player.frame.evaluate('audio.state')).toBe('running');
      await player.frame.evaluate(`audio.${interruption}()`);
      await player.hop(ROUTE[0]);
      await expect.poll(() => player.frame.evaluate('audio.state')).toBe('running');
      await player.frame.evaluate('voices = 0');
      await player.hop(ROUTE[1]);
      await expect.poll(() => player.frame.evaluate('voices')).toBeGreaterThan(0);
      await player.keys('m');
      await player.frame.evaluate('voices = 0');
      await player.hop(ROUTE[2]);
      expect(await player.frame.evaluate('voices')).toBe(0);
    });
  }

  test('is simply missing without an audio device', async ({ player, page }) => {
    await page.addInitScript(
      `window.AudioContext = class { constructor() { throw new Error('No device.'); } }`,
    );
    await player.openEmbedded(POND);
    await clickInside(player);
    await player.hop(ROUTE);
    await player.expectAnnounced('cleared');
  });
});

test('leaving or hiding during an animation or the computer’s turn does no harm', async ({
  player,
  page,
}) => {
  const letTimePass = async () => {
    await page.clock.fastForward(2000);
    await expect.poll(() => player.frame.evaluate('searches.size')).toBe(0);
    await page.clock.fastForward(2000);
  };
  await page.clock.install();
  await page.addInitScript(`window.searches = new Set();
    window.Worker = class extends Worker {
      postMessage(request, ...rest) {
        if (request.path?.[0] === 'run') {
          searches.add(this);
          this.addEventListener('message', ({ data }) => data.id === request.id && searches.delete(this));
        }
        super.postMessage(request, ...rest);
      }
      terminate() { searches.delete(this); super.terminate(); }
    };`);
  await player.openEmbedded();
  await player.press('Versus', 'Start');
  await expect(player.cell('c3')).toBeFocused();
  await player.keysAtOnce('Enter', 'Escape');
  await letTimePass();
  expect((await player.progress()).games[0].data.match.moves).toEqual(['c3']);
  await player.press('Versus');
  await player.setHidden(true);
  await expect(player.status).toContainText('Wind blew');
  await player.setHidden(false);
  await player.expectBoardInStep();

  await player.press('Menu', 'Run');
  await player.find('.screen.pond').waitFor();
  const hops = [...routeOf((await player.game()).seed, 1)].map((direction) => ARROWS[direction]);
  await player.keysAtOnce(...hops, 'Escape');
  await letTimePass();
  await expect(player.button('Run')).toContainText('Level 2');
});

test('progress is still there when the game is served from a new path', async ({ player, site }) => {
  await player.openEmbedded('normal/c3-NE');
  await player.press('Menu');
  await player.openEmbedded('', { address: site.nextUpload });
  await player.press('My games', 'Resume');
  await player.expectMoves(['c3', 'NE']);
});
