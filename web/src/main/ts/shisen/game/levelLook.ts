import { send } from "../../bridge/send";
import { readQuery, writeQuery } from "../../shell/query";
import { chosenSet, usualSet } from "../board/look";
import type { TileSetName } from "../board/sets/load";

/** A draft that names the one position, taken from a level into practice, that is still drawn as its level is. */
const NAME = "level-look";

export function lendLevelLook(query: string): void {
  const set = usualSet.peek();
  if (set) send("draft", "keep", { name: NAME, text: writeQuery({ tiles: readQuery(query).tiles, set }) });
}

export function borrowedSet(query: string): TileSetName | undefined {
  const { tiles, set } = readQuery(send("draft", "show", { name: NAME }).text);
  const known = chosenSet.options.find((option) => option === set);
  return tiles === readQuery(query).tiles && known !== "auto" ? known : undefined;
}
