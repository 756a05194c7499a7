import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { choice } from "../../shell/settings";
import type { TileSetName } from "./sets/load";

/** Image addresses by face. */
type Pictures = Partial<Record<number, string>>;

export const chosenSet = choice("tiles", ["auto", "shapes", "mahjong", "pictures"]);
export const usualSet = signal<TileSetName>();
export const ownPictures = signal<Pictures>();

function useWhileMounted<Value>(target: Signal<Value | undefined>, value: Value | undefined): void {
  useLayoutEffect(() => {
    target.value = value;
    return () => {
      target.value = undefined;
    };
  }, [value]);
}

/** Draws every board of the page in this set, unless the player has chosen one. */
export function useUsualSet(name: TileSetName | undefined): void {
  useWhileMounted(usualSet, name);
}

/** Draws every board of the page with these pictures, whatever set is chosen. */
export function usePictures(pictures: Pictures | undefined): void {
  useWhileMounted(ownPictures, pictures);
}
