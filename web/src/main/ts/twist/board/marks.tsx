import type { DiscsViewLook } from "tsume-bridge";
import { puzzle, turnOf, wayOf } from "../puzzle";

/** The light colours, as the variables that the style sheet reads. */
export function palette() {
  return Object.fromEntries(Object.entries(puzzle().colours).map(([name, colour]) => [`--ut-light-${name}`, colour]));
}

export function Token({ look, radius }: { look: DiscsViewLook; radius: number }) {
  return (
    <g class="ut-token" data-piece={look.piece}>
      <circle r={radius} fill={look.colour} />
      <path d={look.symbol} />
    </g>
  );
}

export function PieceIcon({ piece }: { piece: string }) {
  const { discs } = puzzle();
  const look = discs?.pieces.find((known) => known.piece === piece);
  if (!discs || !look) return <b>{piece}</b>;
  return (
    <svg class="ut-piece-icon" viewBox="-36 -36 72 72" aria-hidden="true">
      <Token look={look} radius={discs.pieceRadius} />
    </svg>
  );
}

/** A round arrow at the origin, as large as the puzzle's `arrow.radius`. */
export function ArrowMark({ move, label }: { move: string; label?: string | number }) {
  const way = wayOf(turnOf(move));
  return (
    <g class={`ut-arrow ut-${way}`}>
      <path d={puzzle().arrow.path} transform={way === "clockwise" ? undefined : "scale(-1 1)"} />
      {label !== undefined && (
        <text dy="0.36em" transform={Number(label) > 9 ? "scale(0.75)" : undefined}>
          {label}
        </text>
      )}
    </g>
  );
}

export function ArrowIcon(props: { move: string; label?: string }) {
  return (
    <svg class="ut-arrow-icon" style={palette()} viewBox="-125 -125 250 250" aria-hidden="true">
      <ArrowMark {...props} />
    </svg>
  );
}
