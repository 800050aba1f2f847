import { EVERY_EFFECT, openStudio } from '../../scripts/sound/open-studio.ts';
import { plop, SOUNDS } from '../../src/assets/sounds.ts';
import { SOUNDSCAPES } from '../../src/assets/soundscapes.ts';
import { sampleOr } from '../full.ts';
import { expect, test } from './support/fixtures.ts';

const PLACES = Object.keys(SOUNDSCAPES);
/** The most that one move sets off. */
const BUSIEST_HOP = [plop(5), SOUNDS.current, SOUNDS.bud, SOUNDS.turtles, SOUNDS.cleared].flat();

test('at full volume no effect clips, is silent, or is much louder than the rest', async ({ page }) => {
  const studio = await openStudio(page);
  const levels = [];
  for (const [name, tones] of Object.entries(EVERY_EFFECT))
    levels.push({ name, ...(await studio.effect(tones)) });
  const median = levels.map(({ loudest }) => loudest).sort((a, b) => a - b)[levels.length >> 1];
  for (const { name, peak, loudest } of levels) {
    expect.soft(peak, `the peak of ${name}`).toBeLessThan(0.5);
    expect.soft(loudest - median, `${name} above the median`).toBeLessThan(4);
    expect.soft(loudest, `the loudness of ${name}`).toBeGreaterThan(-45);
  }
  // The rest is left for the place.
  expect((await studio.effect(BUSIEST_HOP)).peak).toBeLessThan(0.8);
});

const STAYS = [...sampleOr(['rain'], PLACES).map((place) => ({ place })), { place: 'noon', pulse: 1 }];
for (const stay of STAYS) {
  test(`${stay.pulse ? 'Rush’s pulse' : stay.place} lies well under the effects, and holds no more nodes as it goes on`, async ({
    page,
  }) => {
    const studio = await openStudio(page);
    const hop = await studio.effect(plop(5));
    const { both, music, ambience, nodes } = await studio.soundtrack([
      { ...stay, seconds: sampleOr(20, 300) },
      { place: null, seconds: 3 },
    ]);
    expect(both.peak).toBeLessThan(0.2);
    expect(music.loudest).toBeLessThan(hop.loudest - 6);
    expect(music.mean).toBeLessThan(hop.loudest - 15);
    expect(ambience.loudest).toBeLessThan(hop.loudest - 12);
    expect(Math.min(music.mean, ambience.mean)).toBeGreaterThan(-55);
    expect(Math.max(...nodes)).toBeLessThan(200);
    // Only the echoes and the studio's own wiring are left.
    expect(nodes.at(-1)).toBeLessThan(16);
  });
}

test('nothing clicks: no note, cross-fade, pulse or rest', async ({ page }) => {
  const studio = await openStudio(page);
  const tour = PLACES.map((place) => ({ place, seconds: sampleOr(2.5, 30) }));
  const ending = [
    { place: 'noon', seconds: 3, pulse: 1 },
    { place: 'noon', seconds: 3 },
    { place: null, seconds: 1 },
  ];
  expect(await studio.largestJump([...tour, ...ending])).toBeLessThan(0.001);
});

/** Runs in the page. Counts the endless sources that are sounding, which only the ambience has. */
function watchAudio() {
  window.beds = new Set();
  const { start } = AudioBufferSourceNode.prototype;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.audio = this.context;
    window.beds.add(this);
    start.apply(this, times);
  };
  AudioScheduledSourceNode.prototype.stop = function (...times) {
    window.beds.delete(this);
    stop.apply(this, times);
  };
  const now = performance.now.bind(performance);
  performance.now = () => now() + (window.skipped ?? 0);
}

test('the place is heard after a gesture, and rests when muted, hidden or left alone', async ({
  player,
  page,
}) => {
  const expectHeard = (isHeard) => expect.poll(() => page.evaluate('beds.size > 0')).toBe(isHeard);
  await page.addInitScript(watchAudio);
  await player.open();
  await expectHeard(false);
  await player.keys('Tab');
  await expectHeard(true);

  await player.keys('m');
  await expectHeard(false);
  await player.keys('m');
  await expectHeard(true);

  await player.setHidden(true);
  await expectHeard(false);
  await expect.poll(() => page.evaluate('audio.state')).toBe('suspended');
  await player.setHidden(false);
  await expectHeard(true);

  await page.evaluate('window.skipped = 181_000');
  await expectHeard(false);
  await page.mouse.move(5, 5);
  await expectHeard(true);
});
