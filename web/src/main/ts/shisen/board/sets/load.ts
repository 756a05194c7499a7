import { signal } from "@preact/signals";
import { shapes } from "./shapes";
import type { TileSet } from "./TileSet";

const LOADERS = {
  shapes: async () => shapes,
  mahjong: async () => (await import("./mahjong")).mahjong,
  pictures: async () => (await import("./pictures")).pictures,
};

export type TileSetName = keyof typeof LOADERS;

export const loadedSets = signal<Partial<Record<TileSetName, TileSet>>>({ shapes });
const requested = new Set<TileSetName>(["shapes"]);

/** Undefined while the set loads; a component that asked is then drawn again. The shapes stand in for a set that fails. */
export function tileSet(name: TileSetName): TileSet | undefined {
  if (!requested.has(name)) {
    requested.add(name);
    LOADERS[name]()
      .catch(() => shapes)
      .then((set) => {
        loadedSets.value = { ...loadedSets.value, [name]: set };
      });
  }
  return loadedSets.value[name];
}
