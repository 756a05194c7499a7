import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView } from "tsume-bridge";
import { Floor } from "../board/Floor";
import type { Face } from "../board/faces";
import { boardBox, boardStyle, tileStyle } from "../board/layout";
import { neighbour, type Placed, placeCells } from "../board/placed";
import { fitWithRulers, Rulers } from "../board/Rulers";
import { RULER_PIXELS } from "../board/sight";
import { TileArt, WallArt } from "../board/TileArt";
import { t as boardText } from "../board/text";
import { useRoom } from "../board/useRoom";
import { hasSmallTiles, useZoom } from "../board/useZoom";
import { Viewport, ZoomButtons } from "../board/Viewport";
import { t } from "./text";
import { useStrokes } from "./useStrokes";
import type { Run } from "./useUndo";

const TALLEST_PIXELS = 380;
const TALLEST_SIDEWAYS_PIXELS = 280;
const PHONE_ON_ITS_SIDE = "(max-height: 520px) and (orientation: landscape)";

export interface CanvasProps {
  board: BoardView;
  faceOf(face: number): Face;
  /** The kinds that are why the board cannot be cleared. */
  culprits?: number[];
  /** The board is not the text's, so an edit of it would replace what was typed. */
  locked: boolean;
  onPaint(cell: string, stroke?: Run): void;
  /** The tools that share a row with the zoom buttons. */
  children: ComponentChildren;
}

/** A drawing, with a button for each cell. The arrow keys move among those, and with Shift they paint as they go. */
export function Canvas({ board, faceOf, culprits, locked, onPaint, children }: CanvasProps) {
  const area = useRef<HTMLDivElement>(null);
  const tallest = matchMedia(PHONE_ON_ITS_SIDE).matches ? TALLEST_SIDEWAYS_PIXELS : TALLEST_PIXELS;
  const whole = fitWithRulers(board, { width: useRoom(area)?.width ?? 0, height: tallest }, false);
  const cells = placeCells(board, whole);
  const sought = cells.filter(({ kind }) => culprits?.includes(kind));
  const zoom = useZoom(whole, { zoomable: hasSmallTiles(whole), sought, cue: culprits });
  // Zooming must not move the buttons that do it, so the height suits the closest view.
  const height = Math.min(tallest, Math.ceil(boardBox(whole).height * zoom.most) + RULER_PIXELS);
  const strokes = useStrokes(onPaint);
  const [focused, setFocused] = useState("");
  const tabStop = cells.find(({ cell }) => cell === focused) ?? cells[0];

  useLayoutEffect(() => {
    if (sought.length > 0) area.current?.scrollIntoView({ block: "nearest" });
  }, [culprits, height]);

  function moveOn(from: Placed, event: KeyboardEvent) {
    const next = event.altKey || event.ctrlKey || event.metaKey ? undefined : neighbour(cells, from, event.key);
    if (!next) return;
    event.preventDefault();
    if (event.shiftKey) for (const { cell } of [from, next]) onPaint(cell, event);
    area.current?.querySelector<HTMLElement>(`[data-place="${next.cell}"]`)?.focus();
  }

  function nameOf({ wall, face }: Placed): string {
    if (wall) return boardText("wall");
    return face ? faceOf(face).name : t("editor.empty");
  }

  return (
    <>
      <div ref={area} class="editor-canvas" style={`height:${height}px`} data-locked={locked}>
        <Viewport zoom={zoom}>
          <Rulers board={board} zoom={zoom}>
            <div class="board" style={boardStyle(zoom.layout)} data-rapid {...(zoom.scale === 1 && !locked && strokes)}>
              <Floor board={board} layout={zoom.layout} />
              {cells.map((placed) => (
                <button
                  key={placed.cell}
                  type="button"
                  class={placed.wall ? "wall" : placed.face ? "tile" : "tile vacant"}
                  style={tileStyle([placed.x, placed.y])}
                  tabIndex={placed === tabStop ? 0 : -1}
                  disabled={locked}
                  data-place={placed.cell}
                  data-mark={culprits?.includes(placed.kind) ? "wall" : undefined}
                  aria-label={`${nameOf(placed)}, ${placed.cell}`}
                  onClick={() => onPaint(placed.cell)}
                  onFocus={() => setFocused(placed.cell)}
                  onKeyDown={(event) => moveOn(placed, event)}
                >
                  {placed.face > 0 && <TileArt face={faceOf(placed.face)} />}
                  {placed.wall && <WallArt />}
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
