import type { LinkType, Point } from "tsume-bridge";

const PATHS: Record<LinkType, Point[]> = {
  straight: [
    [10, 20],
    [34, 20],
  ],
  "one-bend": [
    [11, 10],
    [33, 10],
    [33, 30],
  ],
  "two-bends": [
    [8, 10],
    [22, 10],
    [22, 30],
    [36, 30],
  ],
  far: [
    [6, 7],
    [6, 33],
    [38, 33],
  ],
  border: [
    [11, 27],
    [11, 8],
    [33, 8],
    [33, 27],
  ],
};

/** A sketch of a type of link, which the words beside it name. */
export function LinkSign({ type }: { type: LinkType }) {
  const path = PATHS[type];
  const size = type === "far" ? 6 : 10;
  return (
    <svg class="link-sign" viewBox="0 0 44 40" aria-hidden="true">
      {type === "border" && <path class="link-sign-board" d="M3 18h38v22H3z" />}
      <polyline points={path.join(" ")} />
      {[...path.slice(0, 1), ...path.slice(-1)].map(([x, y]) => (
        <rect key={`${x},${y}`} x={x - size / 2} y={y - size / 2} width={size} height={size} rx="2" />
      ))}
    </svg>
  );
}
