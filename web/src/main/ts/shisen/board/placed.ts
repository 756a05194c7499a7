import type { BoardView, Point } from "tsume-bridge";
import { type Layout, onScreen } from "./layout";

/** A cell, with its column and row on the screen. Its kind and face are 0 if it is empty or a wall. */
export interface Placed {
  cell: string;
  kind: number;
  face: number;
  wall: boolean;
  x: number;
  y: number;
}

/** Every cell in the screen's reading order, which is also the order for a screen reader. */
export function placeCells(view: BoardView, layout: Layout): Placed[] {
  const cells: Placed[] = [];
  const walls = new Set<string>(view.walls);
  for (let y = 1; y <= layout.rows; y++) {
    for (let x = 1; x <= layout.columns; x++) {
      // Turning is its own inverse.
      const [column, row] = onScreen(layout, [x, y]);
      const index = (row - 1) * view.width + column - 1;
      const cell = `${view.columns[column - 1]}${row}`;
      cells.push({ cell, kind: view.kinds[index] ?? 0, face: view.faces[index] ?? 0, wall: walls.has(cell), x, y });
    }
  }
  return cells;
}

/** The cells of these names, in the order of the names. */
export function cellsNamed(cells: Placed[], names: string[]): Placed[] {
  return names.flatMap((name) => cells.find(({ cell }) => cell === name) ?? []);
}

export function nearest(tiles: Placed[], [x, y]: Point): Placed | undefined {
  const distance = (tile: Placed) => (tile.x - x) ** 2 + (tile.y - y) ** 2;
  return tiles.reduce<Placed | undefined>(
    (best, tile) => (best && distance(best) <= distance(tile) ? best : tile),
    undefined,
  );
}

/** Where a key moves the focus. Left and right run on through the rows, so that every tile can be reached. */
export function neighbour(tiles: Placed[], from: Placed, key: string): Placed | undefined {
  const index = tiles.indexOf(from);
  const inRow = (y: number | undefined) => tiles.filter((tile) => tile.y === y);
  const inRowOf = (tile: Placed | undefined) => tile && nearest(inRow(tile.y), [from.x, tile.y]);
  switch (key) {
    case "ArrowLeft":
      return tiles.at(index - 1);
    case "ArrowRight":
      return tiles[(index + 1) % tiles.length];
    case "ArrowUp":
      return inRowOf(tiles.filter((tile) => tile.y < from.y).at(-1)) ?? from;
    case "ArrowDown":
      return inRowOf(tiles.find((tile) => tile.y > from.y)) ?? from;
    case "Home":
      return inRow(from.y)[0];
    case "End":
      return inRow(from.y).at(-1);
    case "f":
      return from.wall ? from : [...tiles.slice(index + 1), ...tiles].find((tile) => tile.kind === from.kind);
    default:
      return undefined;
  }
}
