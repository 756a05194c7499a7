/** What CoachScreen.java and SolverScreen.java send. */
import type { ReaderNote } from "../../shell/ReaderNotes";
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
}

/** The names that a drawing can use. Those that are not someone's own are the numbers of kinds. */
export interface Palette {
  names: string[];
  own: boolean;
}

export interface ReadBoard extends BoardView {
  names: Names;
  notes: ReaderNote[];
  palette: Palette;
  /** The text that was read, with a line for each row where a link joined them. */
  inLines: string;
  maxWidth: number;
  maxHeight: number;
}

export type Edit =
  { edit: "paint"; cell: string; name: string } | { edit: "width" | "height"; cells: number } | { edit: "clear" };

export interface Edited {
  text: string;
  /** Whether the new text may lack something of the old one: a name, or whatever the reader had a note about. */
  lossy: boolean;
}

export type Solution = { names: Names; query: string } & (
  | { outcome: "solvable"; frames: Frame[] }
  | { outcome: "odd-count" | "locked" | "exhausted"; culprits: number[] }
  | { outcome: "undecided"; seconds: number; nextSeconds: number }
);
