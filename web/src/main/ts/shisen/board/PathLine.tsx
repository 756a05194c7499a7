import type { Point } from "tsume-bridge";
import { centre, type Layout } from "./layout";

/** From a tile's middle to its rim, as a share of its cell. */
const RIM = 0.42;

interface Props {
  layout: Layout;
  path: Point[];
  /** Given for a path that fails: its bends are then numbered, and those past this many stand out. */
  allowedBends?: number;
  /** Shows where two tiles stood that are gone. */
  outlineEnds?: boolean;
  failed?: boolean;
}

/** Starts the line at the tile's rim, so that it never hides the picture. */
function rim(layout: Layout, [x, y]: Point, [towardX, towardY]: Point): Point {
  return [x + Math.sign(towardX - x) * layout.tileWidth * RIM, y + Math.sign(towardY - y) * layout.tileHeight * RIM];
}

export function PathLine({ layout, path, allowedBends, outlineEnds, failed = allowedBends !== undefined }: Props) {
  const centres = path.map((point) => centre(layout, point));
  const points = centres.map((point, index) => {
    const next = index === 0 ? centres[1] : index === centres.length - 1 ? centres[index - 1] : undefined;
    return next ? rim(layout, point, next) : point;
  });
  const line = points.join(" ");
  const [width, height] = [layout.tileWidth * 2 * RIM, layout.tileHeight * 2 * RIM];
  const radius = Math.max(7.5, layout.tileWidth * 0.2);
  return (
    <svg class={failed ? "path failed" : "path"} aria-hidden="true">
      <polyline class="path-edge" points={line} />
      <polyline class="path-core" points={line} />
      {outlineEnds &&
        [...centres.slice(0, 1), ...centres.slice(-1)].map(([x, y]) => (
          <rect
            key={`${x},${y}`}
            class="path-end"
            x={x - width / 2}
            y={y - height / 2}
            width={width}
            height={height}
            rx={width * 0.15}
          />
        ))}
      {allowedBends !== undefined &&
        centres.slice(1, -1).map(([x, y], index) => (
          <g key={`${x},${y}`} class={index < allowedBends ? "bend" : "bend extra"} transform={`translate(${x} ${y})`}>
            {index < allowedBends ? (
              <circle r={radius} />
            ) : (
              <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx="2" transform="rotate(45)" />
            )}
            <text dy="0.36em" font-size={radius * 1.5}>
              {index + 1}
            </text>
          </g>
        ))}
    </svg>
  );
}
