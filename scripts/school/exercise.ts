import { Outlook } from '../../src/logic/dandelion/ideas/outlook.ts';
import { optionsIn } from '../../src/logic/dandelion/ideas/playbook.ts';
import { type IdeaName, READERS } from '../../src/logic/dandelion/ideas/readings.ts';
import { SCHOOL } from '../../src/logic/dandelion/index.ts';
import { FLOWER, type Meadow, type Move, OBSTACLE, SEED } from '../../src/logic/dandelion/meadow.ts';
import { trySolve } from '../../src/logic/dandelion/solver/index.ts';

/** The moves that follow an idea best, and the plausible ones that do not: they lose nothing on the spot. */
export function splitBy(
  idea: IdeaName,
  meadow: Meadow,
  seen: (next: Meadow) => Meadow = (next) => next,
): { following: Move[]; ignoring: Move[] } {
  const scored = optionsIn(meadow).map(({ move, next }) => ({
    move,
    score: READERS[idea](new Outlook(seen(next))).score,
    isPlausible: next.winner === null,
  }));
  const best = Math.max(...scored.map(({ score }) => score));
  return {
    following: scored.filter(({ score }) => score === best).map(({ move }) => move),
    ignoring: scored.filter(({ score, isPlausible }) => score < best && isPlausible).map(({ move }) => move),
  };
}

/** Whether a player who overlooked the rock and the blooms could follow the idea to a different move. */
export function turnsOnExpertRules(idea: IdeaName, meadow: Meadow): boolean {
  const overlooking = (next: Meadow): Meadow => ({
    ...next,
    setup: { ...next.setup, obstacles: [] },
    ground: next.ground.map((ground, place) => {
      const hasBloomed = meadow.turn === 'wind' && ground === FLOWER && meadow.ground[place] !== FLOWER;
      return hasBloomed || ground === OBSTACLE ? SEED : ground;
    }),
  });
  const { following } = splitBy(idea, meadow);
  return splitBy(idea, meadow, overlooking).following.some((move) => !following.includes(move));
}

/** Whether an earlier lesson of the chapter already leads to the same moves, so that this one adds nothing. */
export function isSettledEarlier(idea: IdeaName, meadow: Meadow): boolean {
  const lessons = SCHOOL.filter(({ id }) => id === meadow.setup.mode)
    .flatMap((chapter) => chapter.lessons)
    .filter(({ side }) => side === meadow.turn);
  const place = lessons.findIndex(({ ideas }) => ideas.includes(idea));
  const { following } = splitBy(idea, meadow);
  return (place < 0 ? lessons : lessons.slice(0, place)).some((earlier) =>
    splitBy(earlier.idea, meadow).following.every((move) => following.includes(move)),
  );
}

/** Whether the moves that follow the idea are exactly those that win, and a guess would probably miss them. */
export function needsIdea(idea: IdeaName, meadow: Meadow, nodeBudget = Infinity): boolean {
  const { following, ignoring } = splitBy(idea, meadow);
  if (ignoring.length < 2 * following.length) return false;
  const winning = trySolve(meadow, nodeBudget);
  return winning?.length === following.length && winning.every((move) => following.includes(move));
}
