import type { Point } from "tsume-bridge";
import type { Layout } from "./layout";
import type { Placed } from "./placed";

/** The thickness of the strips that name a board's columns and rows. */
export const RULER_PIXELS = 18;

/** The part of a zoomed board that its frame shows. */
export function sightOf(frame: HTMLElement, layout: Layout) {
  const board = frame.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
  const outer = frame.getBoundingClientRect();
  const ruler = frame.querySelector(".ruler") ? RULER_PIXELS : 0;
  /** How far from the middle of the view a tile's own middle can lie, with all of the tile showing. */
  const reach: Point = [
    (frame.clientWidth - ruler - layout.tileWidth) / 2,
    (frame.clientHeight - ruler - layout.tileHeight) / 2,
  ];
  const middle: Point = [(frame.clientWidth + ruler) / 2, (frame.clientHeight + ruler) / 2];

  /** From the middle of the view to the middle of a tile. */
  const offsetOf = ({ x, y }: Placed): Point => [
    board.x - outer.x + layout.border + (x - 0.5) * layout.tileWidth - middle[0],
    board.y - outer.y + layout.border + (y - 0.5) * layout.tileHeight - middle[1],
  ];
  // Scrolling stops on whole pixels.
  const reaches = ([x, y]: Point) => Math.abs(x) <= reach[0] + 1 && Math.abs(y) <= reach[1] + 1;
  const shows = (tile: Placed) => reaches(offsetOf(tile));

  function span(tiles: Placed[]): { centre: Point; half: Point } {
    const offsets = tiles.map(offsetOf);
    const [xs, ys] = [offsets.map(([x]) => x), offsets.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    return { centre: [(left + right) / 2, (top + bottom) / 2], half: [(right - left) / 2, (bottom - top) / 2] };
  }

  /** Pans to as many of the tiles as fit in the view together, counting from the first. */
  function reveal(tiles: Placed[]): void {
    if (tiles.every(shows)) return;
    let count = 1;
    while (count < tiles.length && reaches(span(tiles.slice(0, count + 1)).half)) count++;
    frame.scrollBy(...span(tiles.slice(0, count)).centre);
  }

  return { middle, reach, offsetOf, shows, reveal };
}
