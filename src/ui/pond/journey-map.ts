import { WATERS } from '../../assets/sceneries.ts';
import { JOURNEY } from '../../logic/pond/journey/index.ts';
import type { App } from '../../play/app.ts';
import { openEditor } from '../../play/pond/editor/launch.ts';
import { EDITOR_SAYS } from '../../play/pond/editor/wording.ts';
import { pondsIn, type Spot, Standing } from '../../play/pond/journey/standing.ts';
import { lastEndless, lastVisit, openEndless, openJourneyPond } from '../../play/pond/journey/travel.ts';
import { JOURNEY_SAYS, waterNote } from '../../play/pond/journey/wording.ts';
import { practise } from '../../play/pond/launch.ts';
import { pondWorksheets } from '../../play/worksheets/catalogue.ts';
import { openHowToPlay } from '../dandelion/how-to-play.ts';
import type { MapModel, Region, Signpost, Stop, StopArt } from '../map/model.ts';
import { worksheetsSignpost } from '../print/worksheets.ts';
import { askForSeed } from './new-run.ts';
import { openPractice } from './practice.ts';

const POND: StopArt = { base: [['pad', 1]], bloom: [['lily', 0.86]], isAfloat: true };
const ENDLESS: StopArt = {
  base: [
    ['padWavy', 1],
    ['endless', 0.8],
  ],
};
const EMBLEMS = ['pad', 'padCurrent', 'lotus', 'bud', 'turtle', 'star', 'star'];
const BREADTHS = [0.8, 0.68, 0.85, 0.8, 1.15, 1.05, 1.15];

export function journeyMap(app: App): MapModel {
  const standing = new Standing(app.progress.records);
  const visited = lastVisit(app);
  const last = visited && standing.isOpen(visited.water) ? visited : undefined;
  const next = last && !standing.isCleared(last) ? last : standing.next(last);
  const endless = standing.isFinished ? lastEndless(app) : undefined;
  const from = endless ? { water: endless, number: pondsIn(endless) + 1 } : last;
  return {
    title: JOURNEY_SAYS.title,
    regions: JOURNEY.map((_, index) => regionOf(app, standing, index + 1, next)),
    signposts: signposts(app),
    from: from && { region: from.water - 1, stop: from.number - 1 },
    onHelp: () => openHowToPlay('pond'),
  };
}

function regionOf(app: App, standing: Standing, water: number, next?: Spot): Region {
  const { name, ponds } = JOURNEY[water - 1];
  const isLocked = !standing.isOpen(water);
  const stops = ponds.map(({ name }, index): Stop => {
    const spot = { water, number: index + 1 };
    const unsolved = isLocked ? 'locked' : 'open';
    return {
      art: POND,
      name,
      number: spot.number,
      state: standing.isUnaided(spot) ? 'unaided' : standing.isCleared(spot) ? 'solved' : unsolved,
      isNext: next?.water === water && next.number === spot.number,
      onPress: () => openJourneyPond(app, spot),
    };
  });
  const endless: Stop = {
    art: ENDLESS,
    isEndless: true,
    whyLocked: 'Finish the Journey to open endless ponds.',
    name: JOURNEY_SAYS.endless,
    state: standing.isFinished ? 'open' : 'locked',
    onPress: () => openEndless(app, water),
  };
  const look = { scenery: WATERS[water - 1], emblem: EMBLEMS[water - 1], breadth: BREADTHS[water - 1] };
  return { ...look, name, note: waterNote(standing, water), isLocked, stops: [...stops, endless] };
}

function signposts(app: App): Signpost[] {
  const { records } = app.progress;
  return [
    { label: 'New run', icon: 'flag', onPress: () => askForSeed(app) },
    {
      label: 'Practice',
      icon: 'leaf',
      onPress: () => openPractice(records, (level) => practise(app, level)),
    },
    { label: EDITOR_SAYS.title, icon: 'pencil', onPress: () => openEditor(app) },
    worksheetsSignpost(app, pondWorksheets),
  ];
}
