import { type Coded, codedOf } from '../../logic/pond/codes.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { newPractice, newRun, sourceOf } from '../../logic/pond/match.ts';
import { matchOf } from '../../logic/pond/outing.ts';
import { POND_RULEBOOK } from '../../logic/pond/rulebook.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { Descriptor, Door } from '../descriptor.ts';
import { continueJourney, continueRun, openDaily, openMatch, ownGames } from './launch.ts';
import { prepare } from './prepare.ts';
import { rushDoor, rushSharing, rushSummary } from './rush/menu.ts';
import { RushSession } from './rush/session.ts';
import { PondSession } from './session.ts';
import { Standing } from './standing.ts';
import { mannerOf } from './ways.ts';

function journeyDoor(app: App): Door {
  const standing = new Standing(app.progress.records);
  const [cleared, total] = [standing.cleared().length, standing.total];
  return {
    card: 'pond',
    name: 'pond.way.journey',
    art: 'boat',
    line: say('pond.door.journey', { cleared, total }),
    share: Math.min(1, cleared / total),
    open: () => continueJourney(app),
  };
}

function runDoor(app: App): Door {
  const [run] = ownGames(app, 'run');
  const { bestRun } = app.progress.records;
  const level = run && !run.isSeen ? run.preview.counts.level : 0;
  const offer = bestRun ? say('pond.door.best', bestRun) : say('pond.door.run', { total: LEVEL_COUNT });
  return {
    card: 'pond',
    name: 'pond.way.run',
    art: 'flag',
    line: level ? say('pond.levelOf', { level, total: LEVEL_COUNT }) : offer,
    share: level ? (level - 1) / LEVEL_COUNT : undefined,
    open: () => continueRun(app),
  };
}

export const POND: Descriptor<PondData, Coded> = {
  rulebook: POND_RULEBOOK,
  places: ['journey'],
  doors: (app) => [journeyDoor(app), runDoor(app), rushDoor(app)],
  daily: {
    name: 'today.pond',
    art: 'pad',
    emoji: '🐸',
    open: openDaily,
    solved: (records) => ({
      inTime: Object.keys(records.dailyPonds),
      late: Object.keys(records.offDayPonds),
    }),
    effort: ({ progress: { records } }, day) => records.dailyPonds[day] ?? records.offDayPonds[day],
  },
  summarise({ data: { match }, preview: { counts, isOver, isWon } }) {
    const { title, heading } = mannerOf(match);
    const { level, cleared, retries, hints } = counts;
    if (match.way === 'rush') return rushSummary(match, cleared, isOver);
    if (heading) {
      const { name, place } = heading(match);
      return {
        title: name,
        detail: place,
        standing: isWon ? say('pond.list.cleared', { hints }) : say('pond.list.open'),
      };
    }
    return {
      title: say(title),
      detail: say('pond.seed', sourceOf(match)),
      standing: isOver
        ? say('pond.list.run', { cleared, retries })
        : say('pond.levelOf', { level, total: LEVEL_COUNT }),
    };
  },
  sharings({ data: { match }, preview }) {
    if (match.way === 'rush') return [rushSharing(match, preview)];
    if (!mannerOf(match).goal) return [{ label: say('pond.share.pond'), game: codedOf(match) }];
    // From a later level, a run could not be won.
    const { seed } = sourceOf(match);
    return [
      { label: say('pond.share.run'), game: codedOf(newRun(seed)) },
      { label: say('pond.share.alone'), game: codedOf(newPractice(seed, preview.counts.level)) },
    ];
  },
  openCode: (app, { outing }) => openMatch(app, matchOf(outing), { isByCode: true }),
  prepare: (app, { match }, onReady) => prepare(app.environment.worker, match, onReady),
  earnedSoFar: ({ data: { match }, preview }) =>
    (!preview.isOver && mannerOf(match).legacy?.(match, preview)) || {},
  open: (app, game) => new (game.data.match.way === 'rush' ? RushSession : PondSession)(app, game),
};
