import { useMemo, useState } from "preact/hooks";
import { type Params, send } from "../bridge/send";
import { useWindowEvent } from "../shell/hooks";
import type { Solved } from "./figure";

export interface Queue {
  size: number;
  due: number;
  earliestDue: number | null;
}

export type QueueWithWeakest = Queue & { weakest: (Solved & { mistakes: number; showings: number })[] };

/** Asks ProgressScreen.java, and again whenever another tab or an import changes what is stored. */
export function useStored<View>(command: string, params: Params = {}): View {
  const [changes, setChanges] = useState(0);
  useWindowEvent("storage", () => setChanges((before) => before + 1));
  return useMemo(() => send<View>("utsuro-progress", command, params), [changes, JSON.stringify(params)]);
}
