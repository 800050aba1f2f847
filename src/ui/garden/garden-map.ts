import { COUNTRIES } from '../../assets/sceneries.ts';
import { GARDENS, STOPS } from '../../logic/garden/campaign.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { lastVisit, openGarden } from '../../play/garden/launch.ts';
import { Standing } from '../../play/garden/standing.ts';
import type { MapModel, Region, Stop, StopArt } from '../map/model.ts';
import { openGardenHelp } from './help.tsx';

const EMBLEMS = ['seed', 'rock', 'hedgehog', 'flowerAmber', 'lantern', 'wind'];

const PLOT: StopArt = {
  base: [['soil', 0.92]],
  waiting: [['sprout', 0.5]],
  bloom: [
    ['turfLush', 0.92],
    ['flowerAmber', 0.42, -0.24, 0.18],
    ['flowerLemon', 0.42, 0.24, 0.2],
    ['flower', 0.62, 0, -0.12],
  ],
};

export function gardenMap(app: App): MapModel {
  const standing = new Standing(app.progress.records);
  const last = lastVisit(app)?.stop;
  const from = last && standing.owed(last.chapter) === 0 ? last : undefined;
  const next = from && !standing.isSolved(from) ? from : standing.next(from);
  const regions = GARDENS.map(({ name, rule, gardens }, index): Region => {
    const owed = standing.owed(index + 1);
    const stops = STOPS.filter(({ chapter }) => chapter === index + 1).map((stop): Stop => {
      const unsolved = owed > 0 ? 'locked' : 'open';
      return {
        art: PLOT,
        name: stop.garden.name,
        number: stop.number,
        state: standing.isUnaided(stop) ? 'unaided' : standing.isSolved(stop) ? 'solved' : unsolved,
        isNext: stop === next,
        onPress: () => openGarden(app, stop.id),
      };
    });
    const solved = standing.solved(index + 1);
    const note =
      owed > 0
        ? say('garden.locked', { count: owed })
        : solved > 0
          ? say('garden.solvedOf', { solved, all: gardens.length })
          : rule;
    return {
      name,
      note,
      stops,
      isLocked: owed > 0,
      scenery: COUNTRIES[index],
      emblem: EMBLEMS[index],
      breadth: 0.62,
    };
  });
  return {
    title: say('garden.door'),
    regions,
    signposts: [],
    from: from && { region: from.chapter - 1, stop: from.number - 1 },
    onHelp: openGardenHelp,
  };
}
