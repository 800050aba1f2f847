import type { CDPSession, Page } from '@playwright/test';
import { BOARD, keysToClear, MENU } from './games.ts';
import { probeOf } from './motion.ts';

interface Snapshot {
  readonly snapshot: { readonly meta: { node_fields: string[]; node_types: [string[]] } };
  readonly nodes: number[];
}

/** A new game each time, to its end and back to the menu. */
async function playOne(page: Page, number: number): Promise<void> {
  const isPond = number % 2 === 1;
  const rows = [...'abcde'].map((_, index) => 1 + ((index + (number >> 1)) % 5));
  const column = (move: number): string =>
    'abcde'[move === 4 ? Math.floor(number / 10) % 5 : move === 3 ? Math.floor(number / 50) : 0];
  const match = `basic/${rows.map((row, move) => column(move) + row).join('-E-')}`;
  await page.evaluate(`location.hash = '${isPond ? `pond/${number}/4` : match}'`);
  await page.locator(BOARD).first().waitFor({ state: 'attached' });
  for (const key of isPond ? keysToClear(`${number}`, 4) : ['h', 'Numpad6']) await page.keyboard.press(key);
  while ((await page.locator(MENU).count()) === 0) await page.keyboard.press('Escape');
}

/** Kilobytes of compiled code, which grows as the engine warms to the game, and of the script's data. */
async function heapOf(protocol: CDPSession): Promise<{ 'Code, kB': number; 'Data, kB': number }> {
  let text = '';
  const add = ({ chunk }: { chunk: string }): void => {
    text += chunk;
  };
  protocol.on('HeapProfiler.addHeapSnapshotChunk', add);
  await protocol.send('HeapProfiler.takeHeapSnapshot');
  protocol.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes }: Snapshot = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let [code, data] = [0, 0];
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, size] = [types[nodes[at]], nodes[at + fields.indexOf('self_size')]];
    if (type === 'code') code += size;
    else if (type !== 'native') data += size;
  }
  return { 'Code, kB': Math.round(code / 1000), 'Data, kB': Math.round(data / 1000) };
}

/** What the page holds after each of these numbers of games. */
export async function holdingsAfter(
  page: Page,
  address: string,
  counts: readonly number[],
): Promise<Record<string, number>[]> {
  const protocol = await page.context().newCDPSession(page);
  const holdings = [];
  await page.goto(address);
  await page.locator(MENU).first().waitFor();
  for (let played = 1; played <= Math.max(...counts); played++) {
    await playOne(page, played);
    if (!counts.includes(played)) continue;
    await page.waitForTimeout(1000);
    await page.evaluate('probe.frames.length = 0');
    const heap = await heapOf(protocol);
    const { nodes, jsEventListeners } = await protocol.send('Memory.getDOMCounters');
    const { textures } = await probeOf(page);
    holdings.push({
      Games: played,
      Listeners: jsEventListeners,
      'DOM nodes': nodes,
      Textures: textures,
      ...heap,
    });
  }
  return holdings;
}
