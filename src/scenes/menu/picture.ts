import type { Rect } from '../../platform/screen.ts';
import { within } from '../paint/brush.ts';
import { paintPond } from '../paint/water.ts';
import { drawCountryside } from '../shared/countryside.ts';
import type { Stage } from '../shared/stage.ts';
import { drawMeadowCard } from './meadow-card.ts';
import { drawPondCard } from './pond-card.ts';

export function drawMenu(stage: Stage, meadowCard: Rect, pondCard: Rect): void {
  const { bounds, unit } = stage.context;
  const pond = { ...within(bounds, 0.46, 0.74), width: bounds.width * 0.8, height: bounds.height * 0.6 };
  drawCountryside(stage, (brush) => paintPond(brush, pond, unit, 2.4, () => true));
  drawMeadowCard(stage, meadowCard);
  drawPondCard(stage, pondCard);
}
