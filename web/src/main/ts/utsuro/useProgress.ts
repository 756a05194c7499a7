import type { Params } from "../bridge/send";
import { useStored } from "../shell/useStored";
import type { Solved } from "./figure";

export interface Queue {
  size: number;
  due: number;
  earliestDue: number | null;
}

export type QueueWithWeakest = Queue & { weakest: (Solved & { mistakes: number; showings: number })[] };

/** Asks ProgressScreen.java. */
export function useProgress<View>(command: string, params?: Params): View {
  return useStored("utsuro-progress", command, params);
}
