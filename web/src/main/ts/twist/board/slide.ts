import type { PuzzleViewCarry } from "tsume-bridge";
import { puzzle, type Turn } from "../puzzle";

/** In degrees clockwise from the right. */
export function headingOf({ from, to }: PuzzleViewCarry): number {
  const { width } = puzzle();
  const down = Math.floor(to / width) - Math.floor(from / width);
  return Math.round((Math.atan2(down, (to % width) - (from % width)) * 180) / Math.PI + 360) % 360;
}

/** The way that most pieces go, if the turn slides them along a line and the rest wrap round its end. */
export function slideOf({ carries }: Turn): number | undefined {
  const headings = carries.map(headingOf);
  const most = headings.find((way) => 2 * headings.filter((other) => other === way).length > headings.length);
  return most !== undefined && headings.every((way) => (way - most) % 180 === 0) ? most : undefined;
}
