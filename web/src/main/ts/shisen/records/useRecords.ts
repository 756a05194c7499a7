import { useState } from "preact/hooks";
import { send } from "../../bridge/send";
import { useWindowEvent } from "../../shell/hooks";

/** A view of RecordsScreen.java that follows other tabs, imports, and a date that changed while the tab was away. */
export function useRecords<View>(command: "daily" | "history" | "traps"): View {
  const load = () => send<View>("shisen-records", command);
  const [view, setView] = useState(load);
  useWindowEvent("storage", () => setView(load()));
  useWindowEvent("visibilitychange", () => setView(load()));
  return view;
}
