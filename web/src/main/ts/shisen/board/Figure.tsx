import type { Point } from "tsume-bridge";
import { Diagram } from "./Diagram";
import type { Layout } from "./layout";
import { PathLine } from "./PathLine";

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
  const kinds = rows.flat();
  const plain = { columns: [], groups: [], walls: [], closedBorder: false, sliding: null };
  const board = { ...plain, width: layout.columns, height: layout.rows, kinds, faces: kinds };
  return (
    <Diagram class="figure" board={board} layout={layout}>
      <PathLine layout={layout} path={path} allowedBends={allowedBends} />
    </Diagram>
  );
}
