import "./board.css";
import type { Point } from "../view";
import { boardStyle, type Layout, tileStyle } from "./layout";
import { PathLine } from "./PathLine";
import { TileArt } from "./TileArt";

interface Props {
  /** Kinds, with 0 for an empty cell. */
  rows: number[][];
  path: Point[];
  allowedBends?: number;
  tileWidth: number;
}

/** A small board that only illustrates. */
export function Figure({ rows, path, allowedBends, tileWidth }: Props) {
  const layout: Layout = {
    turned: false,
    columns: rows[0]?.length ?? 0,
    rows: rows.length,
    tileWidth,
    tileHeight: Math.round(tileWidth * 1.15),
    border: Math.round(tileWidth * 0.55),
  };
  const tiles = rows.flatMap((row, y) => row.map((kind, x) => ({ kind, style: tileStyle([x + 1, y + 1]) })));
  return (
    <div class="board figure" style={boardStyle(layout)}>
      {tiles
        .filter(({ kind }) => kind > 0)
        .map(({ kind, style }) => (
          <div key={style} class="tile" style={style}>
            <TileArt kind={kind} />
          </div>
        ))}
      <PathLine layout={layout} path={path} allowedBends={allowedBends} />
    </div>
  );
}
