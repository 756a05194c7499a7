import { useLayoutEffect, useState } from "preact/hooks";
import type { Params, Reply } from "../bridge/send";
import { workerQueue } from "../bridge/workerQueue";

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
  turns: Turn[];
  tooLarge?: undefined;
}

export type Opened = Puzzle | { tooLarge: number };

export interface PageProps {
  puzzle: Puzzle;
  params: Record<string, string>;
}

/** Gives CustomScreen.java a command. */
export const askCustom = workerQueue(
  () => new Worker(new URL("../bridge/custom.worker.ts", import.meta.url), { type: "module" }),
);

/** The latest reply, which stays on screen while the next question is on its way. */
export function useReply<View>(command: string, params: Params): Reply<View> | undefined {
  const [reply, setReply] = useState<Reply<View>>();
  useLayoutEffect(() => askCustom<View>(command, params, setReply), [JSON.stringify(params)]);
  return reply;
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
