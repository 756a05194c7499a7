import { useStored } from "../../shell/useStored";

/** A view of RecordsScreen.java. */
export function useRecords<View>(command: "daily" | "history" | "traps"): View {
  return useStored("shisen-records", command);
}
