import { puzzle, slotsOf } from "../puzzle";
import { over } from "./discs";

const TAP_SIZE = 100;

/** Each slot's cell, with the style that places a button over it. They are in the order in which they are seen. */
export function slotPlaces() {
  const { discs, width, height } = puzzle();
  if (discs) {
    return [...discs.slots]
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map(({ cell, x, y }) => ({ cell, style: over(discs, x - TAP_SIZE / 2, y - TAP_SIZE / 2, TAP_SIZE, TAP_SIZE) }));
  }
  return slotsOf().map((cell) => ({
    cell,
    style: {
      left: `${(100 * (cell % width)) / width}%`,
      top: `${(100 * Math.floor(cell / width)) / height}%`,
      width: `${100 / width}%`,
      height: `${100 / height}%`,
      borderRadius: "16%",
    },
  }));
}
