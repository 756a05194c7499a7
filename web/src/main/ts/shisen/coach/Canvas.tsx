import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReadBoard } from "tsume-bridge";
import { Floor } from "../board/Floor";
import { facesOf } from "../board/faces";
import { boardBox, boardStyle, tileStyle } from "../board/layout";
import { placeCells } from "../board/placed";
import { fitWithRulers, Rulers } from "../board/Rulers";
import { RULER_PIXELS } from "../board/sight";
import { TileArt, WallArt } from "../board/TileArt";
import { t as boardText } from "../board/text";
import { useRoom } from "../board/useRoom";
import { hasSmallTiles, useZoom } from "../board/useZoom";
import { Viewport, ZoomButtons } from "../board/Viewport";
import { t } from "./text";

const TALLEST_PIXELS = 380;

interface Props {
  board: ReadBoard;
  /** The kinds that are why the board cannot be cleared. */
  culprits: number[] | undefined;
  locked: boolean;
  onTap(cell: string): void;
  /** The tools that share a row with the zoom buttons. */
  children: ComponentChildren;
}

/** The board as it was read, with a button for each cell. */
export function Canvas({ board, culprits, locked, onTap, children }: Props) {
  const area = useRef<HTMLDivElement>(null);
  const whole = fitWithRulers(board, { width: useRoom(area)?.width ?? 0, height: TALLEST_PIXELS }, false);
  const cells = placeCells(board, whole);
  const faces = facesOf(board, board.names);
  const sought = cells.filter(({ kind }) => culprits?.includes(kind));
  const zoom = useZoom(whole, { zoomable: hasSmallTiles(whole), sought, cue: culprits });
  // Zooming must not move the buttons that do it, so the height suits the closest view.
  const height = Math.min(TALLEST_PIXELS, Math.ceil(boardBox(whole).height * zoom.most) + RULER_PIXELS);

  useLayoutEffect(() => {
    if (sought.length > 0) area.current?.scrollIntoView({ block: "nearest" });
  }, [culprits, height]);

  return (
    <>
      <div ref={area} class="editor-canvas" style={`height:${height}px`} data-locked={locked}>
        <Viewport zoom={zoom}>
          <Rulers board={board} zoom={zoom}>
            <div class="board" style={boardStyle(zoom.layout)} data-rapid>
              <Floor board={board} layout={zoom.layout} />
              {cells.map(({ cell, kind, face, wall, x, y }, index) => (
                <button
                  key={cell}
                  type="button"
                  class={wall ? "wall" : kind ? "tile" : "tile vacant"}
                  style={tileStyle([x, y])}
                  tabIndex={index === 0 ? 0 : -1}
                  disabled={locked}
                  data-mark={culprits?.includes(kind) ? "wall" : undefined}
                  aria-label={`${wall ? boardText("wall") : kind ? faces.of(face).name : t("editor.empty")}, ${cell}`}
                  onClick={() => onTap(cell)}
                >
                  {kind > 0 && <TileArt face={faces.of(face)} />}
                  {wall && <WallArt />}
                </button>
              ))}
            </div>
          </Rulers>
        </Viewport>
      </div>
      <div class="row editor-tools">
        {children}
        <ZoomButtons zoom={zoom} />
      </div>
    </>
  );
}
