/** A cell's size in the picture's units. Tiles are a little taller than wide, as on the board. */
const [WIDE, HIGH] = [10, 11];

/** A tiny board is drawn no larger than one of this many cells across. */
const FEWEST_CELLS = 6;

/** In the rows, `o` is a tile and `#` a wall. */
export function Thumbnail({ rows }: { rows: string[] }) {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const path = (wanted: string) =>
    rows
      .flatMap((row, y) =>
        [...row].map((mark, x) => (mark === wanted ? `M${x * WIDE + 2} ${y * HIGH + 2}h6v7h-6z` : "")),
      )
      .join("");
  const side = Math.max(width * WIDE, height * HIGH, FEWEST_CELLS * WIDE);
  const box = [(width * WIDE - side) / 2, (height * HIGH - side) / 2, side, side];
  return (
    <svg class="thumbnail" viewBox={box.join(" ")} aria-hidden="true">
      <path d={path("o")} />
      <path class="thumbnail-walls" d={path("#")} />
    </svg>
  );
}
