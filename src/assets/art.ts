const FILES = import.meta.glob<string>('./art/*.svg', { eager: true, query: '?raw', import: 'default' });

/** A picture's file name in camel case: `pad-wavy.svg` is `padWavy`. A test checks the names in use. */
export type ArtName = string;

type Size = Readonly<Record<'width' | 'height', number>>;

export function svgOf(name: ArtName): string {
  const svg = FILES[`./art/${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.svg`];
  if (!svg) throw new RangeError(`There is no picture named “${name}” in src/assets/art.`);
  return svg;
}

const sizes = new Map<ArtName, Size>();

/** Read from the text, since parsing can wait until the picture is drawn. */
export function sizeOf(name: ArtName): Size {
  const length = (side: RegExp): number => Number(side.exec(svgOf(name))?.[1]);
  const size = sizes.get(name) ?? {
    width: length(/ width="([\d.]+)"/),
    height: length(/ height="([\d.]+)"/),
  };
  sizes.set(name, size);
  return size;
}

export function heightOf(name: ArtName, width: number): number {
  const size = sizeOf(name);
  return width * (size.height / size.width);
}

/** For an `<img>`. */
export function addressOf(name: ArtName): string {
  return `data:image/svg+xml,${encodeURIComponent(svgOf(name))}`;
}
