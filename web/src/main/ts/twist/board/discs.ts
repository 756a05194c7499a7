import type { DiscsView, DiscsViewPlacedDisc } from "tsume-bridge";
import { puzzle, type Turn } from "../puzzle";

export function discOf({ discs }: DiscsView, { ring }: Turn): DiscsViewPlacedDisc {
  const disc = discs.find(({ name }) => name === ring);
  if (!disc) throw new Error(`No such disc: ${ring}`);
  return disc;
}

/** The discs, if they serve as the controls too: each has two halves, for a step either way. */
export function turnableDiscs(): DiscsView | null {
  const { discs, turns } = puzzle();
  return turns.every(({ steps }) => Math.abs(steps) === 1) ? discs : null;
}

/** Places an element over a rectangle of the picture. */
export function over({ across, down }: DiscsView, x: number, y: number, width: number, height: number) {
  return {
    left: `${50 + (50 * x) / across}%`,
    top: `${50 + (50 * y) / down}%`,
    width: `${(50 * width) / across}%`,
    height: `${(50 * height) / down}%`,
  };
}
