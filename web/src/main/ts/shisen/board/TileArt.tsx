import { faceOf } from "./faces";

/** A hexagon is nearly a circle at a glance, so it is drawn as a nut. */
const HEXAGON_HOLE = "M-2.4-4.2h4.8L4.8 0 2.4 4.2h-4.8L-4.8 0z";

function dotsPath(count: number): string {
  return `M-14.5-17${"h.01m5.6 0".repeat(count)}`;
}

/** A kind's face or, given the name that someone wrote for it, that name. */
export function TileArt({ kind, name }: { kind: number; name?: string }) {
  const face = name === undefined ? faceOf(kind) : undefined;
  const label = name ?? String(kind);
  return (
    <svg class={`tile-art ${face?.colour ?? "navy"}`} viewBox="-20 -23 40 42" aria-hidden="true">
      {face ? (
        <>
          <path class="tile-shape" d={face.shape === "hexagon" ? face.outline + HEXAGON_HOLE : face.outline} />
          <path class="tile-dots" d={dotsPath(face.dots)} />
        </>
      ) : (
        <text y="5" textLength={label.length > 2 ? 34 : undefined} lengthAdjust="spacingAndGlyphs">
          {label}
        </text>
      )}
    </svg>
  );
}
