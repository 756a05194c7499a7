import type { CampaignScreenOutline } from "tsume-bridge";

/** A cell's size in the picture's units. Tiles are a little taller than wide, as on the board. */
const [WIDE, HIGH] = [10, 11];

/** A tiny board is drawn no larger than one of this many cells across. */
const FEWEST_CELLS = 6;

export function Thumbnail({ width, height, cells }: CampaignScreenOutline) {
  const path = (wanted: number) =>
    cells
      .map((cell, at) =>
        cell === wanted ? `M${(at % width) * WIDE + 2} ${Math.floor(at / width) * HIGH + 2}h6v7h-6z` : "",
      )
      .join("");
  const side = Math.max(width * WIDE, height * HIGH, FEWEST_CELLS * WIDE);
  const box = [(width * WIDE - side) / 2, (height * HIGH - side) / 2, side, side];
  return (
    <svg class="thumbnail" viewBox={box.join(" ")} aria-hidden="true">
      <path d={path(1)} />
      <path class="thumbnail-walls" d={path(-1)} />
    </svg>
  );
}
