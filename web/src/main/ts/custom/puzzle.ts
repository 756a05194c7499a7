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
export interface Puzzle {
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
}

export interface PageProps {
  puzzle: Puzzle;
  params: Record<string, string>;
}

export function naming({ definition, metric }: Puzzle) {
  return { metric, puzzle: definition };
}

export function addressOf(puzzle: Puzzle, page: string, params: Record<string, string> = {}): string {
  return `#/utsuro/custom/${page}?${new URLSearchParams({ ...params, ...naming(puzzle) })}`;
}

export function turnOf(puzzle: Puzzle, move: string | undefined): Turn | undefined {
  return puzzle.turns.find((turn) => turn.move === move);
}
