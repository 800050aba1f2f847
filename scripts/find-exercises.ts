// Prints positions that need an idea, for the School: `npx tsx scripts/find-exercises.ts classic two-winds 4-8 1`.
// The numbers are how many cells are bare, and the most answers. The answers come last, so that each can be solved from its board first.
import { playbookFor } from '../src/logic/dandelion/ideas/playbook.ts';
import type { IdeaName } from '../src/logic/dandelion/ideas/readings.ts';
import {
  BARE,
  cellsWith,
  flowersToCome,
  type Meadow,
  start,
  toRows,
  windsLeft,
} from '../src/logic/dandelion/meadow.ts';
import { MODE_NAMES, SIDES } from '../src/logic/dandelion/modes.ts';
import { mixedGame } from './bench/players.ts';
import { isSettledEarlier, needsIdea, splitBy, turnsOnExpertRules } from './school/exercise.ts';

const WANTED = 5;
const MOST_GAMES = 1200;
const NODE_BUDGET = 30_000;
/** Ideas that Normal has taught. In Expert they are worth a lesson only where a rock or a bloom changes the answer. */
const NORMALS: readonly IdeaName[] = ['no-sweep', 'save-one', 'cover-the-rest', 'hold-back'];

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function isCandidate(idea: IdeaName, meadow: Meadow, mostAnswers: number): boolean {
  const { following } = splitBy(idea, meadow);
  // The first wind left starts in focus, so it would be found by accident.
  const isGivenAway = following.includes(windsLeft(meadow)[0]);
  const isRevision =
    meadow.setup.mode === 'expert' && NORMALS.includes(idea) && !turnsOnExpertRules(idea, meadow);
  // A flower that blooms in the seventh gust is too late to help.
  const isTooLate = idea === 'bloom' && flowersToCome(meadow) < 3;
  return (
    following.length <= mostAnswers &&
    (idea === 'count' || !isSettledEarlier(idea, meadow)) &&
    !isGivenAway &&
    !isRevision &&
    !isTooLate &&
    needsIdea(idea, meadow, NODE_BUDGET)
  );
}

function picture(meadow: Meadow): string {
  const { setup, moves } = meadow;
  const letters = [...'abcdefg'.slice(0, setup.size)].join(' ');
  return [
    `${moves.join(' ')}${setup.obstacles.map((rock) => `; rock ${rock}`).join('')}`,
    `winds ${windsLeft(meadow).join(' ')}; flowers ${flowersToCome(meadow)}; bare ${cellsWith(meadow, BARE).join(' ')}`,
    `  ${letters}`,
    ...toRows(meadow).map((row, index) => `${index + 1} ${[...row].join(' ')}`),
  ].join('\n');
}

const [modeName, ideaName, range = '3-8', answers = '3'] = process.argv.slice(2);
const mode =
  MODE_NAMES.find((name) => name === modeName) ?? fail(`The mode is one of ${MODE_NAMES.join(', ')}.`);
const taught = SIDES.flatMap((side) =>
  playbookFor(start({ mode }).setup, side).map(([idea]) => ({ side, idea })),
);
const { side, idea } =
  taught.find((each) => each.idea === ideaName) ??
  fail(`The ideas of ${mode} are ${taught.map((each) => each.idea).join(', ')}.`);
if (!/^\d+-\d+$/.test(range)) fail(`The bare cells are a range such as 3-8, not "${range}".`);
if (!/^[1-9]$/.test(answers)) fail(`The most answers is a number from 1 to 9, not "${answers}".`);
const [fewest, most] = range.split('-').map(Number);

const found: Meadow[] = [];
for (let seed = 0; seed < MOST_GAMES; seed++) {
  const candidate = mixedGame(mode, seed).find((meadow) => {
    const bare = cellsWith(meadow, BARE).length;
    return (
      meadow.turn === side && bare >= fewest && bare <= most && isCandidate(idea, meadow, Number(answers))
    );
  });
  if (candidate && found.push(candidate) === WANTED) break;
}
found.sort((a, b) => cellsWith(a, BARE).length - cellsWith(b, BARE).length);
for (const meadow of found) console.log(picture(meadow));
console.log(
  `Answers: ${found.map((meadow) => splitBy(idea, meadow).following.join(' ')).join('; ') || 'none found'}`,
);
