/** A rounded square or a disc: its width in cells, its corners' radius in cells, and its colour. */
export type Patch = readonly [width: number, radius: number, colour: string];

/** How a game looks when it is very small, where its own art would be a blur. */
export interface Miniature {
  readonly ground: string;
  /** Each sign from the bottom up. `?` stands for any other. */
  readonly signs: Readonly<Record<string, readonly Patch[]>>;
}

/** A small picture of where a game stands. */
export function Thumbnail({ rows, look }: { rows: readonly string[]; look: Miniature }) {
  const patches = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) =>
      (look.signs[sign] ?? look.signs['?'] ?? []).map(([width, radius, fill]) => {
        const inset = (1 - width) / 2;
        return (
          <rect
            key={`${x} ${y} ${width}`}
            x={x + inset}
            y={y + inset}
            width={width}
            height={width}
            rx={radius}
            fill={fill}
          />
        );
      }),
    ),
  );
  return (
    <svg
      class="thumbnail"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      style={{ background: look.ground }}
      aria-hidden="true"
    >
      {patches}
    </svg>
  );
}
