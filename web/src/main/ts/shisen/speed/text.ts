import { translator } from "../../shell/language";
import messages from "./messages.json";

export const t = translator(messages);

export const SPEED_ADDRESS = "#/shisen/speed";

export function drillAddress(query: string): string {
  return `#/shisen/drill?${query}`;
}

export function formatSeconds(millis: number): string {
  return t("seconds", { seconds: (millis / 1000).toFixed(millis < 100_000 ? 1 : 0) });
}
