import type { GridView, PuzzleView, PuzzleViewTurnView } from "tsume-bridge";
import { twist } from "../bridge/twist";

export type Turn = PuzzleViewTurnView;

export const BLANK = ".";
export const UNUSED = "x";

const open = twist.send("twist-study", "figure");

/** The open puzzle. It changes only while no page is drawn, so nothing may keep it beyond a page. */
export function puzzle(): PuzzleView {
  return open;
}

/** The address of one of the open puzzle's pages. The modes page is "". */
export function pageAddress(page: string, query: string | Record<string, string> = ""): string {
  const options = typeof query === "string" ? query : new URLSearchParams(query).toString().replaceAll("%2C", ",");
  return `#/utsuro${page && `/${page}`}${options && `?${options}`}`;
}

/** Every distance at which there is something to solve. */
export function depths(): number[] {
  return open.counts.map((_, depth) => depth).slice(1);
}

export function turnOf(move: string): Turn {
  const turn = open.turns.find((known) => known.move === move);
  if (!turn) throw new Error(`No such move: ${move}`);
  return turn;
}

export function wayOf({ steps }: Turn) {
  return steps > 0 ? "clockwise" : "anticlockwise";
}

/** The name on each cell. */
export function cellsOf(position: string, { spaced }: GridView = open): string[] {
  return spaced ? position.split(/[ /]/) : [...position];
}

/** Each piece's name once, as the goal first shows it. */
export function piecesOf(shown: GridView = open): string[] {
  return [...new Set(cellsOf(shown.goal, shown))].filter((name) => name !== BLANK && name !== UNUSED);
}
