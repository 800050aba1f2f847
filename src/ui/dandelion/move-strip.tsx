import { moveName } from '../../logic/dandelion/compass.ts';
import { listOf, say } from '../../logic/say.ts';
import type { Strip } from '../../play/dandelion/display.ts';
import { Button } from '../kit/controls.tsx';

/**
 * A game's moves as a score sheet: a column for each round, with the mistakes marked. The moves are too
 * small to be buttons, so the whole sheet is one slider.
 */
export function MoveStrip({ strip: { title, moves, at, goTo }, isHome }: { strip: Strip; isHome: boolean }) {
  const mistakes = moves.flatMap(({ isMistake }, index) => (isMistake ? index + 1 : []));
  const windFirst = Number(moves[0]?.side === 'wind');
  const onClick = ({ target }: MouseEvent): void => {
    const { index } = (target as HTMLElement).dataset;
    if (index) goTo(Number(index));
  };
  return (
    <div class="strip">
      <h2>{title}</h2>
      <Button
        label={say('review.earlier')}
        icon="previous"
        look="round"
        isSpent={at === 0}
        onPress={() => goTo(at - 1)}
      />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: its keys come through the router. */}
      <div
        class="score-sheet"
        role="slider"
        translate={false}
        tabIndex={0}
        aria-label={say('review.moves')}
        aria-valuemin={0}
        aria-valuemax={moves.length}
        aria-valuenow={at}
        aria-valuetext={`${title}. ${say('review.mistakes', { count: mistakes.length, moves: listOf(mistakes) })}`}
        onClick={onClick}
      >
        {moves.map(({ move, side, isMistake }, index) => (
          <span
            key={index}
            class={`by-${side}`}
            style={{ gridColumn: String(1 + ((index + windFirst) >> 1)) }}
            data-index={index}
            data-mistake={isMistake || undefined}
            data-here={index === at || undefined}
          >
            {moveName(move)}
          </span>
        ))}
      </div>
      <Button
        label={say('review.later')}
        icon="next"
        look="round"
        isSpent={at === moves.length}
        isHome={isHome}
        onPress={() => goTo(at + 1)}
      />
    </div>
  );
}
