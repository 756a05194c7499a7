import type { Diagram as Solved } from "tsume-bridge";
import type { Params } from "../bridge/twist";
import { useStored } from "../bridge/twist";

export interface Queue {
  size: number;
  due: number;
  earliestDue: number | null;
}

export type QueueWithWeakest = Queue & { weakest: (Solved & { mistakes: number; showings: number })[] };

/** Asks ProgressScreen.java. */
export function useProgress<View>(command: string, params?: Params): View {
  return useStored("twist-progress", command, params);
}
