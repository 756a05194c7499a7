import { useMemo, useState } from "preact/hooks";
import { useWindowEvent } from "../shell/hooks";

/** Tells this tab's pages of a change to what is stored, since the browser tells only other tabs. */
export function storedDataChanged(): void {
  dispatchEvent(new StorageEvent("storage"));
}

/** A view of stored data that follows other tabs, imports, and a date that changed while the tab was away. */
export function useFresh<View>(read: () => View, question: string): View {
  const [changes, setChanges] = useState(0);
  // A game in another tab saves every second, and a hidden page can wait until it is seen.
  const reload = () => document.hidden || setChanges((before) => before + 1);
  useWindowEvent("storage", reload);
  useWindowEvent("visibilitychange", reload);
  return useMemo(read, [changes, question]);
}
