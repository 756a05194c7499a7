import { send } from "../bridge/twist";

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

export type Piece = "G" | "B" | "R" | "K";
export type Slot = Circle & { cell: number };
export type Disc = Circle & { name: "NW" | "NE" | "SE" | "SW"; cells: number[] };
export type Arrow = Circle & { move: string; number?: number };

export interface Look {
  piece: Piece;
  colour: string;
  symbol: string;
}

/** A position, one character a cell, with a shortest solution. */
export interface Solved {
  position: string;
  moves: string[];
  arrows: Arrow[];
}

/** In milliseconds. */
export type Tempo = { turn: number; hop: number };

/** FigureView.java */
interface Figure {
  goal: string;
  spread: string;
  counts: number[];
  quickest: Tempo;
  slowest: Tempo;
  reach: number;
  pieceRadius: number;
  slots: Slot[];
  discs: Disc[];
  turns: { move: string; disc: string; degrees: number }[];
  pieces: Look[];
  arrow: { path: string; radius: number };
  colours: Record<"disc" | "rim" | "socket" | "clockwise" | "anticlockwise", string>;
}

export const figure = send<Figure>("twist-study", "figure");

/** Every distance at which there is something to solve. */
export const DEPTHS = figure.counts.map((_, depth) => depth).slice(1);

export const TURNS = figure.discs.flatMap((disc) =>
  figure.turns
    .filter((turn) => turn.disc === disc.name)
    .sort((a, b) => a.degrees - b.degrees)
    .map(({ move, degrees }) => ({ move, degrees, disc, way: degrees > 0 ? "clockwise" : "anticlockwise" }) as const),
);

export type Turn = (typeof TURNS)[number];

export function turnOf(move: string): Turn {
  const turn = TURNS.find((known) => known.move === move);
  if (!turn) throw new Error(`No such move: ${move}`);
  return turn;
}

/** Places an element over a rectangle of the picture. */
export function over(x: number, y: number, width: number, height: number) {
  const percent = (length: number) => `${(50 * length) / figure.reach}%`;
  return {
    left: percent(x + figure.reach),
    top: percent(y + figure.reach),
    width: percent(width),
    height: percent(height),
  };
}
