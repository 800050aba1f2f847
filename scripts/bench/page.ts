// Weighs the built game, and times its waits in Chromium. The baseline takes turns, so that a busy spell slows both.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from '../../bin/server.js';
import { launchOptions } from '../chromium.ts';
import { firstLoad, gzippedSize, kilobytes } from '../package/limits.ts';
import { readRelease, writeFolder } from '../package/zip.ts';
import { percent, percentile, printTable } from './figures.ts';
import { BASELINE, buildBaseline } from './page/baseline.ts';
import { measureWaits, type Time, type Times, WAITS } from './page/waits.ts';

const RUNS = Number(process.env.RUNS ?? 3);

const folder = await mkdtemp(join(tmpdir(), 'drift-and-hop-'));
const baseline = buildBaseline(join(folder, 'source'));
if (!baseline) console.log(`Commit ${BASELINE} is not in this copy’s git history, so nothing is compared.`);
const builds = baseline ? [readRelease(), baseline] : [readRelease()];
for (const [index, files] of builds.entries()) writeFolder(join(folder, `${index}`), files);
const server = await serve(folder);
const browser = await chromium.launch(launchOptions());

const runs = builds.map((): Times[] => []);
try {
  for (let run = 0; run < RUNS; run++)
    for (const [index, own] of runs.entries())
      own.push(await measureWaits(browser, `${server.url}${index}/index.html`));
} finally {
  await Promise.all([browser.close(), server.close()]);
  await rm(folder, { recursive: true });
}

printTable('Weight, gzipped', [
  { What: 'The first load', Measured: kilobytes(gzippedSize(firstLoad(builds[0]))) },
  { What: 'Everything in the zip', Measured: kilobytes(gzippedSize(builds[0])) },
]);
printTable(
  `Waits with the CPU slowed 4×, in Chromium ${browser.version()} (medians of ${RUNS})`,
  Object.entries(WAITS).map(([name, wait]) => {
    const medians = (clock: keyof Time): number[] =>
      runs.map((own) =>
        percentile(
          own.map((times) => times[name as keyof Times][clock]),
          0.5,
        ),
      );
    const [[now, then], [cpuNow, cpuThen]] = [medians('wall'), medians('cpu')];
    const row = { What: wait.what, Now: `${Math.round(now)} ms` };
    if (!baseline) return row;
    return {
      ...row,
      [BASELINE]: `${Math.round(then)} ms`,
      Share: percent(now / then),
      Target:
        'target' in wait
          ? `${percent(wait.target)}: ${now <= then * wait.target ? 'met' : 'missed'}`
          : 'none',
      'The page’s CPU time': `${Math.round(cpuNow)} of ${Math.round(cpuThen)} ms, ${percent(cpuNow / cpuThen)}`,
    };
  }),
);
