import type { Art, Group } from "./art";
import "./art.css";
import type { Face } from "./faces";
import { Label } from "./Label";

const SIGNS = {
  flower:
    "M13.4-16.1a1.7 1.7 0 112.2 0 1.7 1.7 0 11.7 2.1 1.7 1.7 0 11-1.8 1.3 1.7 1.7 0 11-1.8-1.3 1.7 1.7 0 11.7-2.1z",
  season: "M14.5-19l1.3 3.2 3.2 1.3-3.2 1.3-1.3 3.2-1.3-3.2-3.2-1.3 3.2-1.3z",
};

/** Steps of the golden angle keep any number of groups far apart. Seasons are not blue, which hints are. */
function hueOf(group: Group): number {
  return typeof group === "number" ? group * 137.5 + 130 : { flower: 338, season: 150 }[group];
}

/** Repeats the tint, for those who cannot tell it from another. */
function Badge({ group }: { group: Group }) {
  return (
    <>
      <circle class="badge" cx="14.5" cy="-14.5" r="5.4" />
      {typeof group === "number" ? (
        <text class="badge-sign" x="14.5" y="-11.5" font-size="8.5">
          {group}
        </text>
      ) : (
        <path class="badge-sign" d={SIGNS[group]} />
      )}
    </>
  );
}

function viewBoxOf(art: Art | undefined): string {
  return typeof art === "object" && "layers" in art ? (art.viewBox ?? "-20 -22 40 44") : "-20 -20 40 40";
}

function drawn(art: Art) {
  if (typeof art === "string") return <Label text={art} />;
  if ("picture" in art) return <image href={art.picture} x="-19" y="-19" width="38" height="38" />;
  return art.layers.map(([ink, path], index) => <path key={index} class={`ink-${ink}`} d={path} />);
}

export function TileArt({ face: { art, group } }: { face: Pick<Face, "art" | "group"> }) {
  return (
    <svg
      class={group ? "tile-art grouped" : "tile-art"}
      style={group ? `--hue:${hueOf(group)}` : undefined}
      viewBox={viewBoxOf(art)}
      aria-hidden="true"
    >
      {art && drawn(art)}
      {group && <Badge group={group} />}
    </svg>
  );
}

/** Courses of stone that run on from one wall cell into the next. */
export function WallArt() {
  const stones = (height: number) =>
    [0.5, 20.5]
      .map(
        (y) =>
          `M.5 ${y}h19v${height}H.5zm20 0h19v${height}h-19zM0 ${y + 10}h9.5v${height}H0zm10.5 0h19v${height}h-19zm20 0H40v${height}h-9.5z`,
      )
      .join("");
  return (
    <svg class="wall-art" viewBox="0 0 40 40" preserveAspectRatio="none" aria-hidden="true">
      <path d={stones(9)} />
      <path class="lit" d={stones(1.6)} />
    </svg>
  );
}
