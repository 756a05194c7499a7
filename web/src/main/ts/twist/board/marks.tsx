import type { PictureView, PictureViewPiece } from "tsume-bridge";
import { puzzle, turnOf, wayOf } from "../puzzle";

import { slideOf } from "./slide";

const STRAIGHT_ARROW = "M-105-20H25V-70L115 0 25 70V20H-105Z";

/** The light colours, as the variables that the style sheet reads. */
export function palette({ colours }: PictureView = puzzle()) {
  return Object.fromEntries(Object.entries(colours).map(([name, colour]) => [`--ut-light-${name}`, colour]));
}

/** An ASCII character is about two thirds as wide as any other, and the parts of one emoji share a place. */
function fontSize(name: string, room: number): number {
  const symbols = [...name.replace(/\u200d.|\p{M}|\p{Emoji_Modifier}/gu, "")];
  return (
    room /
    Math.max(
      1.45,
      symbols.reduce((ems, symbol) => ems + (symbol <= "~" ? 0.7 : 1), 0),
    )
  );
}

/** A piece's symbol, or else its name, no wider than `room`. */
export function Face({ piece: { name, symbol, ink }, room }: { piece: PictureViewPiece; room: number }) {
  if (symbol) return <path d={symbol} fill={ink} />;
  return (
    <text class="ut-name" dy="0.36em" font-size={fontSize(name, room)} fill={ink}>
      {name}
    </text>
  );
}

export function Token({ piece, radius }: { piece: PictureViewPiece; radius: number }) {
  return (
    <g class="ut-token" data-piece={piece.name}>
      <circle r={radius} fill={piece.colour} />
      <Face piece={piece} room={1.6 * radius} />
    </g>
  );
}

export function PieceIcon({ name }: { name: string }) {
  const piece = puzzle().pieces.find((known) => known.name === name);
  return (
    <svg class="ut-piece-icon" viewBox="-36 -36 72 72" aria-hidden="true">
      {piece && <Token piece={piece} radius={33} />}
    </svg>
  );
}

/** An arrow at the origin, as large as the puzzle's `arrow.radius`. */
export function ArrowMark({ move, label }: { move: string; label?: string | number }) {
  const turn = turnOf(move);
  const way = wayOf(turn);
  const slide = slideOf(turn);
  return (
    <g class={`ut-arrow ut-${way}`}>
      {slide === undefined ? (
        <path d={puzzle().arrow.path} transform={way === "clockwise" ? undefined : "scale(-1 1)"} />
      ) : (
        <path d={STRAIGHT_ARROW} transform={`rotate(${slide})`} />
      )}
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
