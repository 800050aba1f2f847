import { STOPS, stopOf } from '../../logic/garden/campaign.ts';
import type { Coded } from '../../logic/garden/codes.ts';
import { GARDEN_RULEBOOK } from '../../logic/garden/rulebook.ts';
import type { GardenData } from '../../logic/garden/saved.ts';
import { formatDay, say } from '../../logic/say.ts';
import type { Descriptor } from '../descriptor.ts';
import { continueGardens, MAP, openGarden } from './launch.ts';
import { GardenSession } from './session.ts';
import { Standing } from './standing.ts';

export const GARDEN: Descriptor<GardenData, Coded> = {
  rulebook: GARDEN_RULEBOOK,
  places: [MAP],
  doors(app) {
    const [solved, all] = [new Standing(app.progress.records).solved(), STOPS.length];
    const line = solved > 0 ? say('garden.solvedOf', { solved, all }) : say('garden.doorLine', { all });
    return [
      {
        card: 'meadow',
        name: 'garden.door',
        art: 'tulip',
        line,
        share: solved / all,
        open: () => continueGardens(app),
      },
    ];
  },
  daily: {
    name: 'garden.daily',
    art: 'tulip',
    emoji: '🌷',
    open: openGarden,
    solved: (records) => ({
      inTime: Object.keys(records.dailyGardens),
      late: Object.keys(records.offDayGardens),
    }),
    effort: ({ progress: { records } }, day) => records.dailyGardens[day] ?? records.offDayGardens[day],
  },
  openCode: (app, { id }) => openGarden(app, id),
  summarise({ data: { id, design, hints }, preview }) {
    const stop = stopOf(id);
    return {
      title: stop ? say('garden.title', { id }) : say('garden.dailyTitle'),
      detail: stop?.garden.name ?? formatDay(id, { dateStyle: 'long' }),
      standing: preview.isOver
        ? say(hints > 0 ? 'common.solved' : 'garden.solvedAlone')
        : say('garden.planted', { planted: preview.counts.planted, all: design.forecast.length }),
    };
  },
  sharings: ({ data: { id } }) => [{ label: say('garden.share'), game: { kind: 'garden', id } }],
  open: (app, game) => new GardenSession(app, game),
};
