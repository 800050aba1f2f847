// The time to make a daily garden, over 1,000 dates, and to work out a hint. It counts CPU time.
import { GARDENS } from '../../src/logic/garden/campaign.ts';
import { dailyGarden } from '../../src/logic/garden/daily.ts';
import type { Design } from '../../src/logic/garden/design.ts';
import { adviceFor } from '../../src/logic/garden/hints.ts';
import { after, cellsWith, start } from '../../src/logic/garden/rules.ts';
import { nextGust } from '../../src/logic/garden/solver.ts';

const DATES = Number(process.argv[2] ?? 1000);

function timed(times: number[], work: () => unknown): void {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
}

function report(name: string, times: number[], target: { median: number; worst: number }): void {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times[times.length - 1]];
  const isMet = median < target.median && worst < target.worst;
  console.log(
    `${name}: median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms over ${times.length}${isMet ? '' : ' (over its target)'}`,
  );
  if (!isMet) process.exitCode = 1;
}

const [making, hinting, choosing]: number[][] = [[], [], []];
const dailies: Design[] = [];
for (let index = 0; index < DATES; index++) {
  const day = new Date(Date.UTC(2027, 0, 1 + index)).toISOString().slice(0, 10);
  timed(making, () => dailies.push(dailyGarden(day)));
}
for (const design of [...GARDENS.flatMap(({ gardens }) => gardens), ...dailies]) {
  const garden = start(design);
  timed(hinting, () => adviceFor(garden));
  for (const cell of cellsWith(garden, '.')) {
    const planted = after(garden, [cell]);
    if (planted.ending) continue;
    timed(choosing, () => nextGust(planted));
    const blown = after(planted, [nextGust(planted)]);
    if (blown.status !== 'won') timed(hinting, () => adviceFor(blown));
  }
}

report('Daily garden', making, { median: 300, worst: 2000 });
report('Garden hint', hinting, { median: 100, worst: 100 });
report('Wind’s choice', choosing, { median: 16, worst: 50 });
console.log(`${new Set(dailies.map((design) => JSON.stringify(design))).size} of the daily gardens differ.`);
