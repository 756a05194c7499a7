import "./board.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView } from "tsume-bridge";
import { Floor } from "./Floor";
import { facesOf, type Names } from "./faces";
import { boardStyle, type Layout, tileStyle } from "./layout";
import { type Slides, slideIn } from "./motion";
import { type Placed, placeCells } from "./placed";
import type { Mark } from "./Tile";
import { TileArt, WallArt } from "./TileArt";

interface Props {
  board: BoardView;
  layout: Layout;
  class?: string;
  names?: Names;
  /** The tiles slide into their places whenever this takes a new value. */
  slides?: Slides;
  markOf?(tile: Placed): Mark | undefined;
  children?: ComponentChildren;
}

/** A board that takes no input. The words beside it say what it shows. */
export function Diagram({ board, layout, class: extraClass = "", names, slides, markOf, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const faces = facesOf(board, names);
  useLayoutEffect(
    () => slides && slideIn(slides, layout, (cell) => element.current?.querySelector(`[data-at="${cell}"] > svg`)),
    [slides],
  );
  return (
    <div ref={element} class={`board ${extraClass}`} style={boardStyle(layout)}>
      <Floor board={board} layout={layout} />
      {placeCells(board, layout)
        .filter(({ kind, wall }) => kind > 0 || wall)
        .map((tile) => (
          <div
            key={`${tile.x},${tile.y}`}
            class={tile.wall ? "wall" : "tile"}
            style={tileStyle([tile.x, tile.y])}
            data-at={tile.cell}
            data-mark={markOf?.(tile)}
          >
            {tile.wall ? <WallArt /> : <TileArt face={faces.of(tile.face)} />}
          </div>
        ))}
      {children}
    </div>
  );
}
