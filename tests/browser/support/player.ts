import { expect } from '@playwright/test';
import { ARROWS } from '../../../scripts/harness/screens.ts';
import { meadowOf } from '../../../src/logic/dandelion/match.ts';
import { allCells, STEPS } from '../../../src/logic/grid.ts';
import { stateOf } from '../../../src/logic/pond/match.ts';
import { readBoard } from './picture.ts';

const LETTERS = { bare: '.', seed: 's', flower: 'F', rock: '#', frog: '@', pad: 'o', water: '~' };

/** What a saved game's board should show, a letter a cell. */
export function lettersOf(game) {
  if ('setup' in game) return meadowOf(game).ground.join('');
  const { size, frog, pads } = stateOf(game).pond;
  return allCells(size)
    .map((cell) => (cell === frog ? '@' : pads.includes(cell) ? 'o' : '~'))
    .join('');
}

/** Someone at the game, whether it fills the page or sits in a frame. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.frame = page.mainFrame();
  }

  async open(code = '', address = this.site.game) {
    await this.page.goto(address + (code && `#${code}`));
    await this.find('.screen').waitFor();
  }

  async openEmbedded(code = '', { address = this.site.game, isCrossSite = false } = {}) {
    await this.page.goto(this.site.embedding(address + (code && `#${code}`), isCrossSite));
    this.frame = await (await this.page.waitForSelector('iframe')).contentFrame();
    await this.find('.screen').waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.find('.screen').waitFor();
  }

  find(selector) {
    return this.frame.locator(selector);
  }

  button(name) {
    return this.frame.getByRole('button', { name }).last();
  }

  cell(name) {
    return this.find(`[data-cell=${name}]`);
  }

  wind(direction) {
    return this.find(`[data-direction=${direction}]`);
  }

  get status() {
    return this.frame.getByRole('status');
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async choose(...names) {
    for (const name of names) await this.frame.getByRole('radio', { name, exact: true }).check();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses keys in one task, so that no timer and no worker can come between them. */
  async keysAtOnce(...keys) {
    await this.frame.evaluate((keys) => {
      for (const key of keys)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
    }, keys);
  }

  async hop(route) {
    await this.keys(...[...route].map((direction) => ARROWS[direction]));
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  touch(type, ...points) {
    return this.touchAt(undefined, type, ...points);
  }

  /** The event carries this time, in seconds, whenever it arrives. */
  async touchAt(timestamp, type, ...points) {
    this.protocol ??= await this.page.context().newCDPSession(this.page);
    await this.protocol.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  /** Puts a finger on the board and moves it, without lifting it. */
  async drag(direction, length = 70) {
    const from = await this.centreOf(this.find('[role=grid]'));
    const along = (share) => ({
      x: from.x + STEPS[direction].x * length * share,
      y: from.y + STEPS[direction].y * length * share,
    });
    await this.touch('touchStart', from);
    for (const share of [0.5, 1]) await this.touch('touchMove', along(share));
    return along(1);
  }

  async swipe(direction) {
    await this.drag(direction);
    await this.touch('touchEnd');
  }

  /** The save as it is stored: its settings, records and games, the last played first. */
  progress() {
    return this.frame.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('drift-and-hop'));
      const store = database.transaction('save').objectStore('save');
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      const part = (kind) =>
        keys.flatMap((key, index) =>
          key.startsWith(kind) && values[index] !== null ? [[key.slice(kind.length), values[index]]] : [],
        );
      return {
        settings: Object.fromEntries(part('setting:')),
        records: Object.fromEntries(part('record:')),
        games: part('game:')
          .sort(([, a], [, b]) => b.order - a.order)
          .map(([, { game }]) => game),
      };
    });
  }

  /** The saved game that is open. */
  async game() {
    const open = await this.frame.evaluate(() => sessionStorage.getItem('drift-and-hop:open-game'));
    const data = (await this.progress()).games.find(({ id }) => id === open)?.data;
    return data?.match ?? data ?? null;
  }

  async expectMoves(moves) {
    await expect
      .poll(async () => [...((await this.game())?.moves ?? ['no game'])])
      .toEqual(typeof moves === 'string' ? [...moves] : moves);
  }

  /** For a status that is soon replaced. It must have been said since the last such check. */
  async expectAnnounced(text) {
    await expect.poll(() => this.frame.evaluate('announced.splice(0).join()')).toContain(text);
  }

  /** The board as a screen reader has it. */
  async labels() {
    const labels = await this.find('[role=gridcell]').evaluateAll((cells) =>
      cells.map((cell) => cell.ariaLabel),
    );
    return labels.map((label) => LETTERS[label.split(/,? /)[1]]).join('');
  }

  /** The canvas's, and not the thumbnail that stands in for it at first. */
  async picture() {
    await this.find('html.painted').waitFor();
    return readBoard(this.page, this.find('[role=grid]'));
  }

  /** Waits until the labels and the pixels both show the saved position. */
  async expectBoardInStep() {
    await expect(async () => {
      const letters = lettersOf(await this.game());
      expect(await this.labels()).toBe(letters);
      expect(await this.picture()).toBe(letters);
    }).toPass({ timeout: 30_000, intervals: [300] });
  }

  /** A screenshot, once the board has faded in and this part of the page has stopped changing. */
  async stillPictureOf(locator) {
    await this.expectBoardInStep();
    const look = () => locator.screenshot({ animations: 'disabled' });
    for (let last = await look(); ; ) {
      const next = await look();
      if (next.equals(last)) return next;
      last = next;
    }
  }

  /** The canvas covers the window, with one of its pixels to each of the screen's. */
  async expectSharp() {
    await expect
      .poll(() =>
        this.find('#world canvas:not(.veil)').evaluate((canvas) => {
          const { width, height } = canvas.getBoundingClientRect();
          const misfits = [width - innerWidth, height - innerHeight];
          misfits.push(canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio);
          return Math.max(...misfits.map(Math.abs));
        }),
      )
      .toBeLessThan(1);
  }

  async setHidden(hidden) {
    await this.frame.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}
