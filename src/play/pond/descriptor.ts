import { type Coded, codedOf } from '../../logic/pond/codes.ts';
import { LEVEL_COUNT } from '../../logic/pond/levels.ts';
import { matchOf } from '../../logic/pond/outing.ts';
import { POND_RULEBOOK } from '../../logic/pond/rulebook.ts';
import type { PondData } from '../../logic/pond/saved.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { Descriptor, Door } from '../descriptor.ts';
import { continueJourney, continueRun, openDaily, openMatch, ownGames, startRush } from './launch.ts';
import { prepare } from './prepare.ts';
import { bestRush } from './rush/results.ts';
import { RushSession } from './rush/session.ts';
import { PondSession } from './session.ts';
import { Standing } from './standing.ts';
import { wayOf } from './ways.ts';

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

function rushDoor(app: App): Door {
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

export const POND: Descriptor<PondData, Coded> = {
  rulebook: POND_RULEBOOK,
  places: ['journey'],
  doors: (app) => [journeyDoor(app), runDoor(app), rushDoor(app)],
  daily: {
    name: 'pond.board',
    art: 'pad',
    emoji: '🐸',
    open: openDaily,
    solved: (records) => ({
      inTime: Object.keys(records.dailyPonds),
      late: Object.keys(records.offDayPonds),
    }),
    effort: ({ progress: { records } }, day) => records.dailyPonds[day] ?? records.offDayPonds[day],
  },
  summarise({ data: { match }, preview }) {
    const { summary, heading } = wayOf(match);
    const { name = '', place = '' } = heading?.(match) ?? {};
    const standing = preview.isWon
      ? say('pond.list.cleared', { hints: preview.counts.hints })
      : say('pond.list.open');
    return summary?.(match, preview) ?? { title: name, detail: place, standing };
  },
  sharings: ({ data: { match }, preview }) =>
    wayOf(match).sharings?.(match, preview) ?? [{ label: say('pond.share.pond'), game: codedOf(match) }],
  openCode: (app, { outing }) => openMatch(app, matchOf(outing), { isByCode: true }),
  foresee: (worker, { outing }) => prepare(worker, matchOf(outing), () => undefined),
  prepare: (app, { match }, onReady) => prepare(app.environment.worker, match, onReady),
  earnedSoFar: ({ data: { match }, preview }) =>
    (!preview.isOver && wayOf(match).legacy?.(match, preview)) || {},
  open: (app, game) => new (wayOf(game.data.match).clockMs ? RushSession : PondSession)(app, game),
};
