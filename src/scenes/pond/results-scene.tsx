import { type Scenery, WATERS } from '../../assets/sceneries.ts';
import { SOUNDS } from '../../assets/sounds.ts';
import { pondOf } from '../../logic/pond/layouts.ts';
import { sourceOf } from '../../logic/pond/match.ts';
import { rewound } from '../../logic/pond/pond.ts';
import type { PondSession } from '../../play/pond/session.ts';
import { PondResultsPage } from '../../ui/pond/results-page.tsx';
import { PageScene } from '../page-scene.ts';
import { cutOut, distanceTo, fade, grown, rounded } from '../paint/brush.ts';
import { Planting } from '../paint/plants.ts';
import { SUMMER } from '../paint/water.ts';
import { celebrate } from '../shared/petals.ts';
import type { Stage } from '../shared/stage.ts';
import { drawFinale } from './finale.ts';
import { drawMiniatures, paintMiniature } from './miniature.ts';

/** When the star lands, as `results.css` times it. */
const STAR_LANDS_MS = 900;

/** The end of a match: each pond, with the route that cleared it. */
export class PondResultsScene extends PageScene<PondSession> {
  private readonly session = this.subject;
  /** A finale is acted once, and not again after a resize. */
  private isDrawn = false;

  protected override html() {
    return <PondResultsPage session={this.session} />;
  }

  protected draw(stage: Stage): void {
    const { way, data, results } = this.session;
    const water = way.water?.(data.match);
    if (results.isFinale) drawFinale(stage, this.rectOf('.ponds li'), !this.isDrawn);
    else if (water) this.drawInWater(stage, WATERS[water - 1]);
    else this.drawOnBank(stage);
    this.isDrawn = true;
  }

  protected override onStageReady(stage: Stage): void {
    const { isHappy, star } = this.session.results;
    celebrate(stage, isHappy);
    if (star === 'won') stage.context.sound(SOUNDS.flourish, STAR_LANDS_MS);
  }

  private drawInWater(stage: Stage, scenery: Scenery): void {
    const { bounds, unit } = stage.context;
    const { pond } = this.session.state;
    const frame = this.rectOf('.ponds li');
    stage.painting(bounds, 'backdrop', (brush) => {
      cutOut(brush, rounded(bounds, 0), fade(brush, bounds, ...scenery.bank));
      const planting = new Planting(scenery, unit);
      planting.cover(grown(bounds, unit * 2), (at, radius) => distanceTo(frame, at) > radius);
      planting.paint(brush);
      paintMiniature(brush, frame, scenery, { pond: rewound(pond, 0), trail: pond.trail });
    });
  }

  /** A run has a frame for every level, whichever it began on. */
  private drawOnBank(stage: Stage): void {
    const { match, history, pond } = this.session.state;
    const frames = this.rectsOf('.ponds li');
    const pictures = frames.map((_, place) => {
      const index = frames.length > 1 ? place + 1 - pond.firstLevel : 0;
      const isReached = index >= 0 && index <= pond.level - pond.firstLevel;
      return { pond: isReached ? pondOf(sourceOf(match, index)) : null, trail: history[index]?.trail };
    });
    drawMiniatures(stage, frames, SUMMER, pictures);
  }
}
