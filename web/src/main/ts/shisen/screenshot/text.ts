import type { ReadingView } from "tsume-bridge";
import { translator } from "../../shell/language";
import messages from "./messages.json";

export const t = translator(messages);

export type ReadCell = ReadingView["cells"][number];

export function describeCell({ cell, role, kind, unsure, odd }: ReadCell): string {
  const doubt = odd ? `, ${t("cell.odd")}` : unsure ? `, ${t("cell.unsure")}` : "";
  return `${cell}: ${t(`cell.${role}`, { kind })}${doubt}`;
}
