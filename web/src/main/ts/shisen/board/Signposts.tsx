import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "tsume-bridge";
import type { Placed } from "./placed";
import { t } from "./text";
import type { Zoom } from "./useZoom";

/** Half of a signpost's width and height. */
const HALF: Point = [38, 24];
const MOST_SIGNPOSTS = 4;

interface Signpost {
  tile: Placed;
  at: Point;
  radians: number;
}

/** Each stands where the line from the middle of the view to its tile leaves the view. None covers another. */
function signposts({ sight, sought, layout }: Zoom): Signpost[] {
  const seen = sight();
  if (!seen) return [];
  const [width, height] = [
    seen.reach[0] + layout.tileWidth / 2 - HALF[0],
    seen.reach[1] + layout.tileHeight / 2 - HALF[1],
  ];
  const posts: Signpost[] = [];
  for (const tile of sought.filter((candidate) => !seen.shows(candidate))) {
    const [x, y] = seen.offsetOf(tile);
    const share = Math.min(width / Math.abs(x), height / Math.abs(y));
    const at: Point = [seen.middle[0] + x * share, seen.middle[1] + y * share];
    const covers = ({ at: other }: Signpost) =>
      Math.abs(other[0] - at[0]) < 2 * HALF[0] && Math.abs(other[1] - at[1]) < 2 * HALF[1];
    if (!posts.some(covers)) posts.push({ tile, at, radians: Math.atan2(y, x) });
  }
  return posts.slice(0, MOST_SIGNPOSTS);
}

/** Buttons at the edge of a zoomed view, which point to the sought tiles outside it and pan to them. */
export function Signposts({ zoom }: { zoom: Zoom }) {
  const [posts, setPosts] = useState<Signpost[]>([]);

  useLayoutEffect(() => {
    const frame = zoom.frame.current;
    const place = () => setPosts(signposts(zoom));
    // The view may yet pan in this render's later effects.
    queueMicrotask(place);
    frame?.addEventListener("scroll", place);
    return () => frame?.removeEventListener("scroll", place);
  }, [zoom]);

  return posts.map(({ tile, at: [x, y], radians }) => (
    <button
      key={tile.cell}
      type="button"
      class="signpost"
      style={`left:${x}px;top:${y}px;--toward:${radians}rad`}
      aria-label={t("show", { cell: tile.cell })}
      onClick={() => zoom.sight()?.reveal([tile, ...zoom.sought])}
    >
      {tile.cell}
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 12h16M13 5l7 7-7 7" />
      </svg>
    </button>
  ));
}
