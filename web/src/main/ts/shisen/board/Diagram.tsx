import "./board.css";
import type { ComponentChildren } from "preact";
import type { BoardView } from "tsume-bridge";
import { boardStyle, type Layout, tileStyle } from "./layout";
import { type Placed, placeCells } from "./placed";
import type { Mark } from "./Tile";
import { TileArt } from "./TileArt";

export type Names = Partial<Record<number, string>>;

interface Props {
  board: BoardView;
  layout: Layout;
  class?: string;
  names?: Names;
  markOf?(tile: Placed): Mark | undefined;
  children?: ComponentChildren;
}

/** A board that takes no input. The words beside it say what it shows. */
export function Diagram({ board, layout, class: extraClass = "", names, markOf, children }: Props) {
  return (
    <div class={`board ${extraClass}`} style={boardStyle(layout)}>
      {placeCells(board, layout)
        .filter(({ kind }) => kind > 0)
        .map((tile) => (
          <div key={`${tile.x},${tile.y}`} class="tile" style={tileStyle([tile.x, tile.y])} data-mark={markOf?.(tile)}>
            <TileArt kind={tile.kind} name={names?.[tile.kind]} />
          </div>
        ))}
      {children}
    </div>
  );
}
