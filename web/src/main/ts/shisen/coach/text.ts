import { translator } from "../../shell/language";
import type { Names } from "../board/Diagram";
import { kindName } from "../text";
import messages from "./messages.json";
import type { DrawnMove } from "./view";

export const t = translator(messages);

export function nameOf(kind: number, names?: Names): string {
  return names?.[kind] ?? kindName(kind);
}

export function describeMove({ cells, kind }: DrawnMove, names?: Names): string {
  return `${nameOf(kind, names)} ${cells.join("–")}`;
}
