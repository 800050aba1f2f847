// Rush's share of the pond's descriptor.
import { codedOf } from '../../../logic/pond/codes.ts';
import { newRush } from '../../../logic/pond/match.ts';
import type { Match } from '../../../logic/pond/ways.ts';
import type { Preview } from '../../../logic/rulebook.ts';
import { say } from '../../../logic/say.ts';
import type { App, Sharing, Summary } from '../../app.ts';
import type { Door } from '../../descriptor.ts';
import { ownGames } from '../launch.ts';
import { bestRush, startRush } from './results.ts';

export function rushDoor(app: App): Door {
  const [last] = ownGames(app, 'rush');
  const held = last && !last.isSeen && last.data.match.moves !== '' ? last : null;
  const best = bestRush(app.progress.records);
  const offer = best > 0 ? say('rush.door.best', { score: best }) : say('rush.door');
  return {
    card: 'pond',
    name: 'rush.title',
    art: 'stopwatch',
    line: held ? say('rush.door.paused', { score: held.preview.counts.cleared }) : offer,
    open: () => (held ? app.open(held) : startRush(app)),
  };
}

export function rushSummary({ seed }: Match<'rush'>, score: number, isOver: boolean): Summary {
  return {
    title: say('rush.title'),
    detail: say('pond.seed', { seed }),
    standing: say(isOver ? 'rush.list' : 'rush.list.paused', { score }),
  };
}

/** Once it is over, its code holds the score to beat. */
export function rushSharing({ seed }: Match<'rush'>, { isOver, counts }: Preview): Sharing {
  return { label: say('rush.share'), game: codedOf(newRush(seed, isOver ? counts.cleared : 0)) };
}
