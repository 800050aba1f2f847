import { STOPS, stopOf } from '../../logic/garden/campaign.ts';
import type { GardenData } from '../../logic/garden/saved.ts';
import { say } from '../../logic/say.ts';
import type { App } from '../app.ts';
import type { NextStep, Results } from '../message.ts';
import { MAP, openGarden } from './launch.ts';
import { Standing } from './standing.ts';

export function resultsOf(app: App, { id, hints }: GardenData): Results {
  const won = { headline: say('garden.won'), isHappy: true, figures: [] };
  const stop = stopOf(id);
  if (!stop) {
    const today: NextStep = { purpose: 'onward', label: say('today.onward'), run: () => app.goTo('today') };
    return { ...won, reason: say('garden.dailyDone'), steps: [today] };
  }
  const next = new Standing(app.progress.records).next(stop);
  const map: NextStep = { purpose: 'home', label: say('kit.map'), run: () => app.goTo(MAP) };
  if (next && stop !== STOPS.at(-1)) {
    const label = say(next.chapter > stop.chapter ? 'garden.nextChapter' : 'garden.next');
    const onward: NextStep = { purpose: 'onward', label, run: () => openGarden(app, next.id) };
    return { ...won, reason: say(hints > 0 ? 'garden.noStar' : 'garden.star'), steps: [onward, map] };
  }
  const versus: NextStep = { purpose: 'onward', label: say('garden.versus'), run: () => app.goTo('versus') };
  const headline = next ? won.headline : say('garden.wonAll');
  return { ...won, headline, reason: say('garden.offer'), steps: [versus, map] };
}
