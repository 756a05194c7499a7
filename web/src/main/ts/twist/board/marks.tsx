import type { PictureView, PictureViewColours, PictureViewPiece } from "tsume-bridge";
import { pieceOf, puzzle, turnOf, wayOf } from "../puzzle";
import { slideOf } from "./slide";

const STRAIGHT_ARROW = "M-105-20H25V-70L115 0 25 70V20H-105Z";

/** The colour that board.css gives in the dark theme, or else the light one. */
export function paint(name: keyof PictureViewColours, { colours }: PictureView = puzzle()): string {
  return `var(--ut-${name}, ${colours[name]})`;
}

/** An ASCII character is about two thirds as wide as any other, and the parts of one emoji share a place. */
function fontSize(name: string, room: number): number {
  const symbols = [...name.replace(/\u200d.|\p{M}|\p{Emoji_Modifier}/gu, "")];
  const ems = symbols.reduce((sum, symbol) => sum + (symbol <= "~" ? 0.7 : 1), 0);
  return room / Math.max(1.45, ems);
}

/** A piece's symbol, or else its name, no wider than `room`. */
export function Face({ piece: { name, symbol, ink }, room }: { piece: PictureViewPiece; room: number }) {
  if (symbol) return <path d={symbol} fill={ink} />;
  return (
    <text dy="0.36em" font-size={fontSize(name, room)} fill={ink}>
      {name}
    </text>
  );
}

export function Token({ piece, radius }: { piece: PictureViewPiece; radius: number }) {
  return (
    <g class="ut-token" data-piece={piece.name}>
      <circle r={radius} fill={piece.colour} stroke="#fff" stroke-width="3" />
      <Face piece={piece} room={1.6 * radius} />
    </g>
  );
}

export function PieceIcon({ name, state }: { name: string; state?: string }) {
  const piece = pieceOf(name);
  return (
    <svg class="ut-piece-icon" data-state={state} viewBox="-36 -36 72 72" aria-hidden="true">
      {piece && <Token piece={piece} radius={33} />}
    </svg>
  );
}

/** An arrow at the origin, as large as the puzzle's `arrow.radius`. */
export function ArrowMark({ move, label }: { move: string; label?: string | number }) {
  const turn = turnOf(move);
  const way = wayOf(turn);
  const slide = slideOf(turn);
  const round = { d: puzzle().arrow.path, transform: way === "clockwise" ? undefined : "scale(-1 1)" };
  return (
    <g class="ut-arrow" fill={paint(way)} font-size={Number(label) > 9 ? 75 : 100}>
      <path {...(slide === undefined ? round : { d: STRAIGHT_ARROW, transform: `rotate(${slide})` })} />
      {label !== undefined && <text dy="0.36em">{label}</text>}
    </g>
  );
}

export function ArrowIcon(props: { move: string; label?: string }) {
  return (
    <svg class="ut-arrow-icon" viewBox="-125 -125 250 250" aria-hidden="true">
      <ArrowMark {...props} />
    </svg>
  );
}
