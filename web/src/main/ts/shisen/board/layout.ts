import type { BoardView, Point } from "tsume-bridge";

/** The border ring is drawn this many tile widths wide: enough for a path, and little lost on a phone. */
const BORDER = 0.36;
/** Heights in tile widths. A short screen gets squat tiles, which are easier to hit than small square ones. */
const SHORTEST_TILE = 0.85;
const USUAL_TILE = 1.08;
const TALLEST_TILE = 1.22;
const FINGER_PIXELS = 44;
const WIDEST_TILE_PIXELS = 88;
const NARROW_PIXELS = 700;

export interface Box {
  width: number;
  height: number;
}

/** How a board lies on the screen. Columns and rows here are the screen's. */
export interface Layout {
  turned: boolean;
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  border: number;
}

function fit(board: Box, room: Box, turned: boolean): Layout {
  const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
  const widthIfTall = (shape: number) => room.height / (rows * shape + 2 * BORDER);
  const byHeight = Math.max(widthIfTall(USUAL_TILE), Math.min(widthIfTall(SHORTEST_TILE), FINGER_PIXELS));
  const widest = Math.min(room.width / (columns + 2 * BORDER), byHeight, WIDEST_TILE_PIXELS);
  const tileWidth = Math.max(1, Math.floor(widest));
  const border = Math.floor(tileWidth * BORDER);
  const tileHeight = Math.floor(Math.min(tileWidth * TALLEST_TILE, (room.height - 2 * border) / rows));
  return { turned, columns, rows, tileWidth, tileHeight, border };
}

/**
 * The largest layout that shows the whole board. A narrow screen turns a wide board upright, if it may, but tiles that
 * slide must be seen to go the way that the rules name.
 */
export function fitBoard(board: BoardView, room: Box, mayTurn: boolean): Layout {
  const upright = room.width < NARROW_PIXELS && room.height > room.width && board.width > board.height;
  return fit(board, room, mayTurn && upright && !board.sliding);
}

export function zoomed(layout: Layout, zoom: number): Layout {
  const scale = (pixels: number) => Math.round(pixels * zoom);
  const { tileWidth, tileHeight, border } = layout;
  return { ...layout, tileWidth: scale(tileWidth), tileHeight: scale(tileHeight), border: scale(border) };
}

export function boardBox({ columns, rows, tileWidth, tileHeight, border }: Layout): Box {
  return { width: columns * tileWidth + 2 * border, height: rows * tileHeight + 2 * border };
}

export function onScreen(layout: Layout, [column, row]: Point): Point {
  return layout.turned ? [row, column] : [column, row];
}

/** The middle of a cell, or of the narrow ring for a border cell, in pixels. */
export function centre(layout: Layout, point: Point): Point {
  const [x, y] = onScreen(layout, point);
  const along = (index: number, count: number, size: number) =>
    Math.min(Math.max(layout.border + (index - 0.5) * size, layout.border / 2), count * size + layout.border * 1.5);
  return [along(x, layout.columns, layout.tileWidth), along(y, layout.rows, layout.tileHeight)];
}

/** The style of the element that holds a board. */
export function boardStyle(layout: Layout): string {
  const { width, height } = boardBox(layout);
  const sizes = `--tile-w:${layout.tileWidth}px;--tile-h:${layout.tileHeight}px;--border:${layout.border}px`;
  return `width:${width}px;height:${height}px;${sizes}`;
}

/** The style that puts a tile on a screen column and row. */
export function tileStyle([x, y]: Point): string {
  return `--x:${x - 1};--y:${y - 1}`;
}
