import type { ReaderNote } from "tsume-bridge";

export const METRICS = ["quarter", "half", "clockwise"] as const;
export type Metric = (typeof METRICS)[number];

export const BLANK = ".";
export const UNUSED = "x";

export interface Placed {
  position: string;
  cells: string[];
}

export interface Turn {
  move: string;
  ring: string;
  steps: number;
  carries: { from: number; to: number }[];
}

/** PuzzleView.java */
export interface PuzzleView {
  name: string;
  definition: string;
  metric: Metric;
  width: number;
  height: number;
  goal: Placed;
  positions: number;
  counts: number[];
  easyDepth: number;
  turns: Turn[];
  notes: ReaderNote[];
}

/** `written` is the definition with its author's comments and layout. */
export type Puzzle = PuzzleView & { written: string };

export interface PageProps {
  puzzle: Puzzle;
  params: Record<string, string>;
}

export function naming({ definition, metric }: PuzzleView) {
  return { metric, puzzle: definition };
}

export function addressOf(puzzle: Puzzle, page: string, params: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...params, metric: puzzle.metric, puzzle: puzzle.written });
  return `#/utsuro/custom${page && `/${page}`}?${query}`;
}

export function turnOf(puzzle: Puzzle, move: string | undefined): Turn | undefined {
  return puzzle.turns.find((turn) => turn.move === move);
}
