import type { DrawnMove } from "tsume-bridge";
import { translator } from "../../shell/language";
import { facesOf, type Names } from "../board/faces";
import messages from "./messages.json";

export const t = translator(messages);

const LONGEST_NAME = 24;

/** A long name is cut, so that the rest of a sentence stays in view. */
export function nameOf(kind: number, names: Names | undefined, groups: number[][]): string {
  const characters = [...facesOf({ groups }, names).kindName(kind)];
  return characters.slice(0, LONGEST_NAME).join("") + (characters.length > LONGEST_NAME ? "…" : "");
}

export function describeMove({ cells, kind }: DrawnMove, names: Names | undefined, groups: number[][]): string {
  return `${nameOf(kind, names, groups)} ${cells.join("–")}`;
}
