// Finds forecasts and pieces for the drawn beds, as candidates for the campaign. It prints no answers,
// so that whoever chooses among them has to solve them.
//   npx tsx scripts/gardens/find.ts '{"gusts":3,"rocks":1,"footholds":[1,2]}' heart boat '.~. .x. ...'
import { parseArgs } from 'node:util';
import { BARE, FLOWER, OBSTACLE } from '../../src/logic/dandelion/meadow.ts';
import { BEDS } from '../../src/logic/garden/beds.ts';
import { type Design, isUnsure, LAWN, windsOf } from '../../src/logic/garden/design.ts';
import { type Recipe, tryGarden } from '../../src/logic/garden/generate.ts';
import { start as checkedStart } from '../../src/logic/garden/index.ts';
import { footholdsOf, sourcesOf, yieldsToGreed } from '../../src/logic/garden/quality.ts';
import { after, cellsWith, gustOn, start } from '../../src/logic/garden/rules.ts';
import { winningLine, winningMoves } from '../../src/logic/garden/solver.ts';
import { createRandom } from '../../src/logic/random.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tries: { type: 'string', default: '600' }, best: { type: 'string', default: '1' } },
});
const [recipeText, ...names] = positionals;
const recipe: Recipe = JSON.parse(recipeText);

/** Whether the right flower after the first unsure gust depends on what Wind picked. */
function needsAnswering(design: Design, line: readonly string[]): boolean {
  const round = design.forecast.findIndex(isUnsure);
  if (round < 0 || 2 * round + 2 >= line.length) return false;
  const due = after(start(design), line.slice(0, 2 * round + 1));
  const [one, other] = windsOf(design.forecast[round]).map((wind) => winningMoves(after(due, [wind])));
  return one.length > 0 && other.length > 0 && !one.some((cell) => other.includes(cell));
}

/** Whether a gust can fill the bed too soon, which is the trap in a garden won on the last cell. */
function canOverfill({ forecast, ...design }: Design): boolean {
  if (design.goal !== 'last-cell') return false;
  return winningMoves(start({ ...design, forecast: forecast.slice(0, -1), goal: 'cover' })).length > 0;
}

/** Whether a rock helps, by keeping a cell bare for a later flower. */
function isSheltered(design: Design): boolean {
  const rows = design.rows.map((row) => row.replaceAll(OBSTACLE, LAWN));
  return winningMoves(start({ ...design, rows })).length === 0;
}

/** Whether two flowers in a line make a bare cell bloom in one gust, and early enough to spread. */
function bloomsAtOnce(design: Design, line: readonly string[]): boolean {
  const at = (moves: number) => after(start(design), line.slice(0, moves));
  return line
    .slice(0, -2)
    .some(
      (_, index) =>
        index % 2 === 1 &&
        cellsWith(at(index), BARE).some((cell) => cellsWith(at(index + 1), FLOWER).includes(cell)),
    );
}

/** Whether the last flower fills the bed just before a gust that would spoil a picnic. */
function endsInTime(design: Design, line: readonly string[]): boolean {
  if (design.goal === 'last-cell' || line.length % 2 === 0) return false;
  const [wind] = windsOf(design.forecast[design.forecast.length - 1]);
  return gustOn(after(start(design), line), wind).strays.length > 0;
}

const TWISTS = [needsAnswering, canOverfill, isSheltered, bloomsAtOnce, endsInTime];

/** Higher is better: it has a twist, greed fails, every gust works, and several cells have one source. */
function promiseOf(design: Design): number {
  const garden = start(design);
  const line = winningLine(garden);
  const bareAfter = (moves: number): number => cellsWith(after(garden, line.slice(0, moves)), BARE).length;
  const idleGusts = line.filter((_, index) => index % 2 === 1 && bareAfter(index) === bareAfter(index + 1));
  const isLastWasted = design.goal !== 'last-cell' && line.length % 2 === 1;
  const clues = cellsWith(garden, BARE).filter((cell) => sourcesOf(garden, cell) === 1);
  const winds = new Set(design.forecast.flatMap(windsOf));
  const flaws = idleGusts.length + Number(isLastWasted) + 2 * Number(yieldsToGreed(design));
  const twists = TWISTS.filter((has) => has(design, line)).length;
  return Math.min(clues.length, 3) + Math.min(winds.size, 3) + 5 * twists - 3 * flaws;
}

for (const name of names.length > 0 ? names : Object.keys(BEDS)) {
  const bed = BEDS[name] ?? name.split(' ');
  // This names what is wrong with a bed or a count of gusts that no garden can have.
  checkedStart({ rows: bed, forecast: Array(recipe.gusts).fill('N') });
  const random = createRandom('find', name, recipeText);
  const found = new Map<string, Design>();
  for (let tries = 0; tries < Number(values.tries); tries++) {
    const design = tryGarden(bed, recipe, random);
    if (design) found.set(JSON.stringify(design), design);
  }
  const ranked = [...found.values()].map((design) => ({ design, promise: promiseOf(design) }));
  for (const { design, promise } of ranked
    .sort((a, b) => b.promise - a.promise)
    .slice(0, Number(values.best))) {
    const notes = [
      `promise ${promise}`,
      `footholds ${footholdsOf(start(design)).length}`,
      ...(yieldsToGreed(design) ? ['greed wins'] : []),
    ];
    console.log(`${name}: ${design.rows.join(' ')} | ${design.forecast.join(' ')} | ${notes.join(', ')}`);
  }
}
