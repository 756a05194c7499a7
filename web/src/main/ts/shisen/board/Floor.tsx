import { useMemo } from "preact/hooks";
import type { BoardView, Point } from "tsume-bridge";
import { boardBox, centre, type Layout } from "./layout";

const THICKEST_FENCE_PIXELS = 14;

type Sliding = NonNullable<BoardView["sliding"]>;

function chevron([x, y]: Point, vertical: boolean, pull: number, size: number): string {
  const [depth, span] = [size * pull * 0.6, size * 0.6];
  const corner = (along: number, across: number) => (vertical ? [x + across, y + along] : [x + along, y + across]);
  return `M${corner(-depth / 2, -span)} ${corner(depth / 2, 0)} ${corner(-depth / 2, span)}`;
}

/** Arrows round the board, fainter ones under the tiles, and a dotted line where the direction changes. */
function Arrows({ sliding: { vertical, pulls }, layout }: { sliding: Sliding; layout: Layout }) {
  const [length, lanes] = vertical ? [layout.rows, layout.columns] : [layout.columns, layout.rows];
  const at = (place: number, lane: number) => centre(layout, vertical ? [lane, place] : [place, lane]);
  let [ring, inside] = ["", ""];
  for (let place = 0; place <= length + 1; place++) {
    const pull = pulls[Math.min(Math.max(place, 1), length) - 1] ?? 0;
    for (let lane = 0; lane <= lanes + 1; lane++) {
      const [atEnd, atSide] = [place % (length + 1) === 0, lane % (lanes + 1) === 0];
      if (atEnd !== atSide)
        ring += chevron(at(place, lane), vertical, pull, Math.min(layout.border, THICKEST_FENCE_PIXELS) * 0.55);
      else if (!atEnd) inside += chevron(at(place, lane), vertical, pull, layout.tileWidth * 0.28);
    }
  }
  const cut = pulls.findIndex((pull) => pull !== pulls[0]) + 0.5;
  return (
    <>
      <path class="floor-arrows" d={inside} />
      <path class="floor-ring-arrows" d={ring} />
      {cut > 0 && <path class="floor-cut" d={`M${at(cut, 0)} ${at(cut, lanes + 1)}`} />}
    </>
  );
}

/** A closed border is fenced off. */
function Fence({ layout }: { layout: Layout }) {
  const { width, height } = boardBox(layout);
  const thickness = Math.min(layout.border - 1, THICKEST_FENCE_PIXELS);
  const inset = layout.border / 2;
  const box = { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset, rx: inset };
  return (
    <>
      <rect class="floor-fence-edge" {...box} stroke-width={thickness} />
      <rect class="floor-fence" {...box} stroke-width={Math.max(1, thickness - 3)} />
    </>
  );
}

/** Shows the rules that tiles and walls do not: a closed border, and which way tiles slide. */
export function Floor({ board: { closedBorder, sliding }, layout }: { board: BoardView; layout: Layout }) {
  return useMemo(
    () =>
      closedBorder || sliding ? (
        <svg class="floor" aria-hidden="true">
          {closedBorder && <Fence layout={layout} />}
          {sliding && <Arrows sliding={sliding} layout={layout} />}
        </svg>
      ) : null,
    [closedBorder, sliding?.slide, ...Object.values(layout)],
  );
}
