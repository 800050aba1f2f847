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
  const middles = new Map(Object.keys(look.signs).map((sign): [string, string[]] => [sign, []]));
  for (const [y, row] of rows.entries())
    for (const [x, sign] of [...row].entries())
      (middles.get(sign) ?? middles.get('?'))?.push(`M${x}.5 ${y}.5`);
  const paths = Object.entries(look.signs).flatMap(([sign, patches]) =>
    patches.map(([width, radius, colour, x = 0, y = 0], layer) => {
      const side = width - 2 * radius;
      const square = `m${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
      const d = middles
        .get(sign)
        ?.map((middle) => middle + square)
        .join('');
      return d && <path key={sign + layer} d={d} fill={colour} stroke={colour} stroke-width={2 * radius} />;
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
