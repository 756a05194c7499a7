import type { DiscsView, DiscsViewPlacedDisc, LayoutPoint } from "tsume-bridge";
import { puzzle, slotsOf, type Turn } from "../puzzle";

const TAP_SIZE = 100;

export function distance(a: LayoutPoint, b: LayoutPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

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

/** Places an element over a rectangle of a picture that reaches `across` and `down` from its centre. */
function over({ across, down }: { across: number; down: number }, x: number, y: number, width: number, height = width) {
  const wide = (length: number) => `${(50 * length) / across}%`;
  const high = (length: number) => `${(50 * length) / down}%`;
  return { left: wide(across + x), top: high(down + y), width: wide(width), height: high(height) };
}

/** Half of the square that a disc's two buttons share. It reaches the disc's pieces, or halfway to the next disc. */
export function halfOf(figure: DiscsView, turn: Turn) {
  const disc = discOf(figure, turn);
  const orbit = distance(disc, figure.slots.find(({ cell }) => disc.cells.includes(cell)) ?? disc);
  const half = Math.min(orbit, ...figure.discs.map((other) => (other === disc ? orbit : distance(disc, other) / 2)));
  return over(figure, turn.steps > 0 ? disc.x : disc.x - half, disc.y - half, half, 2 * half);
}

/** Each slot's cell, with the style that places a button over it. They are in the order in which they are seen. */
export function slotPlaces() {
  const { discs, width, height } = puzzle();
  const grid = { across: width / 2, down: height / 2 };
  const square = (cell: number) => over(grid, (cell % width) - grid.across, Math.floor(cell / width) - grid.down, 1);
  if (!discs) return slotsOf().map((cell) => ({ cell, style: { ...square(cell), borderRadius: "16%" } }));
  const round = ({ x, y }: LayoutPoint) => over(discs, x - TAP_SIZE / 2, y - TAP_SIZE / 2, TAP_SIZE);
  const seen = [...discs.slots].sort((a, b) => a.y - b.y || a.x - b.x);
  return seen.map((slot) => ({ cell: slot.cell, style: { ...round(slot), borderRadius: "50%" } }));
}
