import { WATERS } from '../../assets/sceneries.ts';
import { rewound } from '../../logic/pond/pond.ts';
import { start } from '../../logic/pond/rules.ts';
import type { Rect } from '../../platform/screen.ts';
import { isFinale } from '../../play/pond/journey/verdict.ts';
import type { OutingSession } from '../../play/pond/outing-session.ts';
import { OutingResultsPage } from '../../ui/pond/outing-results-page.ts';
import type { ResultsPage } from '../../ui/widgets/results-page.ts';
import { cutOut, distanceTo, fade, grown, rounded } from '../paint/brush.ts';
import { paintMiniature } from '../paint/miniature.ts';
import { Planting } from '../paint/plants.ts';
import { paintBank } from '../paint/water.ts';
import { drawFinale } from '../pond/finale.ts';
import { sceneryOf } from '../pond/scenery.ts';
import type { Stage } from '../shared/stage.ts';
import { ResultsScene } from './results-scene.ts';

/** The end of an outing: each pond, with the route that cleared it. */
export class OutingResultsScene extends ResultsScene<OutingSession> {
  private page!: OutingResultsPage;
  /** A finale is acted once, and not again after a resize. */
  private isDrawn = false;

  protected build(session: OutingSession): ResultsPage {
    this.isDrawn = false;
    this.page = new OutingResultsPage(session);
    return this.page.results;
  }

  protected draw(stage: Stage): void {
    const water = sceneryOf(this.session.data.outing);
    if (water === undefined) this.drawLevels(stage);
    else if (isFinale(this.session)) drawFinale(stage, this.onlyFrame(stage), !this.isDrawn);
    else this.drawInWater(stage, water);
    this.isDrawn = true;
  }

  private onlyFrame({ context }: Stage): Rect {
    return [...this.page.frames.values()].map(context.rectOf)[0];
  }

  private drawInWater(stage: Stage, water: number): void {
    const { bounds, unit } = stage.context;
    const { pond } = this.session.state;
    const frame = this.onlyFrame(stage);
    const scenery = WATERS[water];
    stage.painting(bounds, 'backdrop', (brush) => {
      cutOut(brush, rounded(bounds, 0), fade(brush, bounds, ...scenery.bank));
      const planting = new Planting(scenery, unit);
      planting.cover(grown(bounds, unit * 2), (at, radius) => distanceTo(frame, at) > radius);
      planting.paint(brush);
      paintMiniature(brush, frame, rewound(pond, 0), pond.trail, water);
    });
  }

  private drawLevels(stage: Stage): void {
    const { bounds, unit, rectOf } = stage.context;
    const { outing, history, pond } = this.session.state;
    stage.painting(bounds, 'backdrop', (brush) => paintBank(brush, bounds, unit));
    for (const [level, element] of this.page.frames) {
      const frame = rectOf(element);
      const trail = history.find((past) => past.level === level)?.trail ?? null;
      const isReached = level >= outing.level && level <= pond.level;
      stage.painting(grown(frame, frame.width * 0.15), 'board', (brush) =>
        paintMiniature(brush, frame, isReached ? start(outing.seed, level) : null, trail),
      );
    }
  }
}
