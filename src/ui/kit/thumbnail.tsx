/** A rounded square or a disc: its width in cells, its corners' radius in cells, its colour, and how far off centre. */
export type Patch = readonly [width: number, radius: number, colour: string, x?: number, y?: number];

/** How a game looks when it is very small, where its own art would be a blur. */
export interface Miniature {
  readonly ground: string;
  /** Each sign from the bottom up. `?` stands for any other. */
  readonly signs: Readonly<Record<string, readonly Patch[]>>;
}

/** A small picture of where a game stands. Each kind of patch is one path, whose stroke rounds its corners. */
export function Thumbnail({ rows, look }: { rows: readonly string[]; look: Miniature }) {
  const { length: size } = rows;
  const signs = [...rows.join('')].map((sign) => (sign in look.signs ? sign : '?'));
  const paths = Object.entries(look.signs).flatMap(([own, patches]) =>
    patches.map(([width, radius, colour, x = 0, y = 0], layer) => {
      const side = width - 2 * radius;
      const square = (at: number): string =>
        `M${(at % size) + 0.5} ${Math.floor(at / size) + 0.5}m${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
      const d = signs.map((sign, at) => (sign === own ? square(at) : '')).join('');
      return d && <path key={own + layer} d={d} fill={colour} stroke={colour} stroke-width={2 * radius} />;
    }),
  );
  return (
    <svg
      class="thumbnail"
      viewBox={`0 0 ${size} ${size}`}
      style={{ background: look.ground }}
      aria-hidden="true"
    >
      {paths}
    </svg>
  );
}
