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

/** Hears of attempts from another tab or an import, and not of the run that another tab saves after every turn. */
export function useNewAttempts(handler: () => void): void {
  useWindowEvent<StorageEvent>("storage", ({ key }) => (key === null || key.startsWith("tsume/utsuro/")) && handler());
}

/** Asks ProgressScreen.java, and again whenever there are new attempts. */
export function useStored<View>(command: string, params: Params = {}): View {
  const [changes, setChanges] = useState(0);
  useNewAttempts(() => setChanges((before) => before + 1));
  return useMemo(() => send<View>("utsuro-progress", command, params), [changes, JSON.stringify(params)]);
}
