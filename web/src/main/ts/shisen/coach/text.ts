import type { DrawnMove } from "tsume-bridge";
import { translator } from "../../shell/language";
import type { Names } from "../board/Diagram";
import { kindName } from "../text";
import messages from "./messages.json";

export const t = translator(messages);

const LONGEST_NAME = 24;

/** A long name is cut, so that the rest of a sentence stays in view. */
export function nameOf(kind: number, names?: Names): string {
  const characters = [...(names?.[kind] ?? kindName(kind))];
  return characters.slice(0, LONGEST_NAME).join("") + (characters.length > LONGEST_NAME ? "…" : "");
}

export function describeMove({ cells, kind }: DrawnMove, names?: Names): string {
  return `${nameOf(kind, names)} ${cells.join("–")}`;
}
