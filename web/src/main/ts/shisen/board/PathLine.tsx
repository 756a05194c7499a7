import type { Point } from "../view";
import { centre, type Layout } from "./layout";

interface Props {
  layout: Layout;
  path: Point[];
  /** Given for a path that fails: its bends are then numbered, and those past this many stand out. */
  allowedBends?: number;
}

/** Starts the line at the tile's rim, so that it never hides the picture. */
function rim(layout: Layout, [x, y]: Point, [towardX, towardY]: Point): Point {
  return [x + Math.sign(towardX - x) * layout.tileWidth * 0.42, y + Math.sign(towardY - y) * layout.tileHeight * 0.42];
}

export function PathLine({ layout, path, allowedBends }: Props) {
  const centres = path.map((point) => centre(layout, point));
  const points = centres.map((point, index) => {
    const next = index === 0 ? centres[1] : index === centres.length - 1 ? centres[index - 1] : undefined;
    return next ? rim(layout, point, next) : point;
  });
  const line = points.join(" ");
  const radius = Math.max(7.5, layout.tileWidth * 0.2);
  return (
    <svg class={allowedBends === undefined ? "path" : "path failed"} aria-hidden="true">
      <polyline class="path-edge" points={line} />
      <polyline class="path-core" points={line} />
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
