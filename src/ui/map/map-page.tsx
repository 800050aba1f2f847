import { say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { classes, Pips } from '../kit/controls.tsx';
import { Icon, Picture } from '../kit/pictures.tsx';
import { TopBar } from '../kit/top-bar.tsx';
import { FEW_STOPS, meander } from './meander.ts';
import { isSolved, type MapModel, type Region, type Stop, stopLabel } from './model.ts';

interface MapProps {
  readonly app: App;
  readonly model: MapModel;
  readonly open: number;
  onRegion(index: number): void;
  onStop(stop: Stop): void;
}

/** A medallion for each region, the open region's stops, and the signposts. */
export function MapPage({ app, model, open, onRegion, onStop }: MapProps) {
  const { name, note, blurb, stops } = model.regions[open];
  // CSS gets the places for both a tall window and a wide one, so that turning a phone needs no script.
  const [tall, wide] = [false, true].map((isWide) => meander(stops.length, isWide, open));
  const home = stops.find(({ isNext }) => isNext) ?? stops.find(({ state }) => state === 'open') ?? stops[0];
  return (
    <div class="screen map">
      <TopBar app={app} title={model.title} onHelp={model.onHelp} />
      <nav class="regions" aria-label={say('map.regions')} style={{ '--count': model.regions.length }}>
        {model.regions.map((region, index) => (
          <Medallion key={index} region={region} isOpen={index === open} onPress={() => onRegion(index)} />
        ))}
      </nav>
      <div class="region-name paper">
        <h2>{name}</h2>
        {blurb && <p class="blurb aside">{blurb}</p>}
        <p class="aside">{note}</p>
      </div>
      <section
        class={classes('stops slot', stops.length > FEW_STOPS && 'crowded')}
        aria-label={name}
        style={{
          '--tall-columns': tall.columns,
          '--tall-rows': tall.rows,
          '--wide-columns': wide.columns,
          '--wide-rows': wide.rows,
        }}
      >
        {stops.map((stop, index) => (
          <button
            key={index}
            type="button"
            class={classes('stop', stop.isNext && 'primary', stop.number === undefined && 'unnumbered')}
            aria-label={stopLabel(stop)}
            aria-current={stop.isNext ? 'step' : undefined}
            aria-disabled={stop.state === 'locked'}
            data-home={stop === home || undefined}
            style={{
              '--tall-x': tall.places[index].x,
              '--tall-y': tall.places[index].y,
              '--wide-x': wide.places[index].x,
              '--wide-y': wide.places[index].y,
            }}
            onClick={() => onStop(stop)}
          >
            <Tag stop={stop} />
          </button>
        ))}
      </section>
      <nav class="signposts" aria-label={say('map.signposts')}>
        {model.signposts.map(({ label, icon, onPress }) => (
          <button key={label} type="button" class="signpost row" onClick={() => onPress()}>
            <Icon name={icon} />
            <span class="label">{label}</span>
          </button>
        ))}
      </nav>
    </div>
  );
}

function Medallion({ region, isOpen, onPress }: { region: Region; isOpen: boolean; onPress(): void }) {
  const { name, scenery, isLocked, stops } = region;
  const solved = stops.filter(isSolved).length;
  return (
    <button
      type="button"
      class="medallion layers"
      title={name}
      aria-label={isLocked ? say('map.lockedRegion', { name }) : say('map.region', { name, solved })}
      aria-pressed={isOpen}
      style={{
        '--sky': scenery.sky[0],
        '--glow': scenery.sky[1],
        '--land': scenery.hills[1],
        '--solved': solved / stops.length,
      }}
      onClick={onPress}
    >
      <Picture art={isLocked ? 'padlock' : region.emblem} />
    </button>
  );
}

function Tag({ stop: { number, badge, difficulty, name } }: { stop: Stop }) {
  return (
    <span class="tag afloat">
      {number !== undefined && <b>{number}</b>}
      {badge}
      {difficulty && <Pips lit={difficulty} />}
      <span class="name">{name}</span>
    </span>
  );
}
