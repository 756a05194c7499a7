/** What CoachScreen.java and SolverScreen.java send. */
import type { Names } from "../board/Diagram";
import type { AboutPair, BoardView, Point } from "../view";

export interface DrawnMove extends AboutPair {
  path: Point[];
}

/** A board and the move played on it: none on the last, nor on one that was shuffled. */
export interface Frame extends BoardView {
  move: DrawnMove | null;
  /** The number, from 1, of the next pair to leave. A shuffle does not advance it. */
  pair: number;
}

export interface Mistake {
  frame: number;
  better: DrawnMove;
  query: string;
}

export interface ReviewView {
  frames: Frame[];
  mistakes: Mistake[];
  summary: "faultless" | "mistakes" | "never-winnable" | "undecided";
  /** How far back the last winnable board is, if one is known. */
  undos: number | null;
}

export interface ReadBoard extends BoardView {
  names: Names;
  /** How to write each kind, from 0 for an empty cell. */
  tokens: string[];
  maxWidth: number;
  maxHeight: number;
  kindsWithFaces: number;
}

export type Solution = { query: string } & (
  | { outcome: "solvable"; frames: Frame[] }
  | { outcome: "odd-count" | "locked" | "exhausted" | "undecided"; culprits: number[] }
);
