import type { Circle, DiscsView } from "tsume-bridge";
import { puzzle, type Turn } from "../puzzle";

export type Point = Omit<Circle, "radius">;

/** In the picture's units. A shorter drag is a tap. */
const SWIPE_LENGTH = 36;
/** The least share of a swipe that must run round the disc, one way, to say which way to turn. */
const LEAST_SLANT = 0.45;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A full circle ends where it began, so it is the farthest point that tells. */
export function isSwipe(path: Point[]): boolean {
  return path.some((point) => distance(point, path[0] ?? point) >= SWIPE_LENGTH);
}

/** The disc nearest the middle of the whole path, turned the way that the path runs round it. */
export function swipedTurn({ discs }: DiscsView, path: Point[]): Turn | undefined {
  const strokes = path.map((to, index) => {
    const from = path[index - 1] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { x: from.x + dx / 2, y: from.y + dy / 2, dx, dy, length: Math.hypot(dx, dy) };
  });
  const sum = (term: (stroke: (typeof strokes)[number]) => number) =>
    strokes.reduce((total, stroke) => total + term(stroke), 0);
  const whole = sum(({ length }) => length);
  const middle = { x: sum(({ x, length }) => x * length) / whole, y: sum(({ y, length }) => y * length) / whole };
  const disc = discs.reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
  const clockwise = sum(
    ({ x, y, dx, dy }) => ((x - disc.x) * dy - (y - disc.y) * dx) / (distance({ x, y }, disc) || 1),
  );
  return puzzle().turns.find(({ ring, steps }) => ring === disc.name && (clockwise / whole) * steps > LEAST_SLANT);
}
