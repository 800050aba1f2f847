import { type ArtName, addressOf, sizeOf } from '../../assets/art.ts';

/** Strokes on a 24×24 grid. */
const ICONS = {
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v9.5h4v-5h4v5h4V10',
  help: 'M8.3 8.5c0-5.3 8-5.3 7.5 0C15.5 11.5 12 11.3 12 15m0 4.5h.01',
  share: 'M12 14.5V3.5M8 7l4-3.5L16 7M7.5 11H5.5v9h13v-9h-2',
  sound: 'M4 9.5h3L11.5 5.5v13L7 14.5H4zM15 9q2.3 3 0 6M18 6.5q4.5 5.5 0 11',
  muted: 'M4 9.5h3L11.5 5.5v13L7 14.5H4zM16 9.5l5 5m0-5l-5 5',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4.5 9H14a5.3 5.3 0 0 1 0 10.6H9',
  redo: 'M15.5 4.5L20 9l-4.5 4.5M19.5 9H10a5.3 5.3 0 0 0 0 10.6h5',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  restart: 'M19.5 13a7.5 7.5 0 1 1-2.8-6.3L19.5 9m0-5v5h-5',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10.5 21h3',
  sprout: 'M12 21v-9m0 2C6 14 4 11 4 7c5 0 8 2 8 7zm0-3c0-5 3-7 8-7 0 4-2 7-8 7z',
  flag: 'M6 21V4m0 .5q6-1 13 4.5-7 2.5-13 5',
  map: 'M3.5 6.5L9 4.5l6 2.5 5.5-2v12.5l-5.5 2-6-2.5-5.5 2zM9 4.5V17m6-10v12.5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  rubber: 'M20 19.5H8.5L3.5 14.5l10-10 7 7-8 8M8 10l7 7',
  trail: 'M5 19h.01M5 14.5V12h7V5h7m-2.5-2.5L19 5l-2.5 2.5M12 16.5v.01M16.5 12h.01',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M8 5l11 7-11 7z',
  sliders: 'M4 7.5h8m5 0h3M4 16.5h3m5 0h8M12 7.5a2.5 2.5 0 1 0 0-.01M7 16.5a2.5 2.5 0 1 0 0-.01',
  calendar: 'M4.5 6h15v14h-15zM8.5 3.5V8m7-4.5V8m-7 6l2.5 2.5 4.5-4.5',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6L12 17.1 6.7 20l1.1-6L3.4 9.8l6-.8z',
  leaf: 'M12 12L9.5 4A8.4 8.4 0 1 0 15 4.2z',
  code: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  heart: 'M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z',
  swap: 'M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4',
  look: 'M4 10.5a6.5 6.5 0 1 0 0-.01M15.5 15.5l5 5',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.01m0 6h.01m0 6h.01',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5m3-5v5',
  printer: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6.5H7z',
  tick: 'M5 12.5l5 5 9-10.5',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  pause: 'M8.5 5v14m7-14v14',
  skip: 'M5.5 5.5l9 6.5-9 6.5zM18.5 5.5v13',
  clock: 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 2',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** Each picture is a document of its own. Loaded lazily, they take a task each, after the page's first frame. */
export function Picture({ art, class: name }: { art: ArtName; class?: string }) {
  return <img class={name} loading="lazy" {...sizeOf(art)} src={addressOf(art)} alt="" draggable={false} />;
}

/** Pictures laid over one another, from the bottom up, and turned by quarters. */
export function Emblem({ layers, turns }: { layers: readonly ArtName[]; turns?: number }) {
  return (
    <span class="emblem layers" style={turns ? { rotate: `${turns / 4}turn` } : undefined}>
      {layers.map((art) => (
        <Picture key={art} art={art} class={art} />
      ))}
    </span>
  );
}

export function Title() {
  return (
    <h1>
      <Picture art="title" />
      <span class="unseen" translate={false}>
        Drift &amp; Hop
      </span>
    </h1>
  );
}
