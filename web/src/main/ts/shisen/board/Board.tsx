import "./board.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../shell/Icon";
import { language } from "../../shell/language";
import { t } from "../text";
import type { GameView } from "../view";
import { Departures } from "./Departures";
import { type Box, boardStyle, fitBoard, zoomed } from "./layout";
import { animate } from "./motion";
import { PathLine } from "./PathLine";
import { placeCells } from "./placed";
import { type Mark, TileRow } from "./Tile";
import { tileElement, useCursor } from "./useCursor";
import { useRoom } from "./useRoom";
import { useTaps } from "./useTaps";
import { useZoom } from "./useZoom";

const SMALL_TILE_PIXELS = 32;
const ZOOMED_TILE_PIXELS = 56;
const ZOOM_STEP = 1.5;

function markOf(cell: string, { event, hint }: GameView): Mark | undefined {
  if (event.type === "too-many-bends" || event.type === "walled-in") {
    if (event.cells.includes(cell)) return "blocked";
    if (event.type === "walled-in" && event.walls.includes(cell)) return "wall";
  }
  return hint.includes(cell) ? "hinted" : undefined;
}

interface Props {
  view: GameView;
  onTap(cell: string): void;
}

function FittedBoard({ view, onTap, room }: Props & { room: Box }) {
  const frame = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLFieldSetElement>(null);
  // Under gravity tiles must be seen to fall down, so that board is never turned.
  const whole = fitBoard(view, room, !view.gravity);
  const zoomable = whole.tileWidth < SMALL_TILE_PIXELS && !view.record;
  const mostZoom = zoomable ? ZOOMED_TILE_PIXELS / whole.tileWidth : 1;
  const taps = useTaps(zoomable, onTap);
  const { zoom, zoomTo, handlers: pinching } = useZoom(frame, mostZoom, taps.cancel);
  const layout = zoomed(whole, zoom);
  const cells = placeCells(view, layout);
  const cursor = useCursor(
    board,
    cells.filter(({ kind }) => kind > 0),
    view,
  );
  const states = cells.map(({ cell, kind, x, y }) => ({
    cell,
    kind,
    x,
    y,
    selected: cell === view.selected,
    tabStop: cell === cursor.tabStop,
    mark: markOf(cell, view),
  }));
  const rows = Array.from({ length: layout.rows }, (_, row) =>
    states.slice(row * layout.columns, (row + 1) * layout.columns),
  );
  const { event } = view;

  useLayoutEffect(() => {
    animate(board.current, event, layout.tileHeight);
    if (zoom > 1 && event.type === "hinted") {
      tileElement(board.current, event.cells[0])?.scrollIntoView({ block: "center", inline: "center" });
    }
  }, [event]);

  return (
    <>
      <div ref={frame} class="board-frame" data-zoomable={zoomable} data-zoomed={zoom > 1} {...(zoomable && pinching)}>
        <fieldset
          ref={board}
          class="board"
          style={boardStyle(layout)}
          aria-label={t("board.label", { width: view.width, height: view.height })}
          hidden={view.status === "paused"}
          inert={view.status === "lost"}
          onFocusIn={cursor.onFocus}
          {...taps.handlers}
        >
          <Departures event={event} layout={layout} />
          {rows.map((tiles, index) => (
            <TileRow key={`${language.value} ${layout.turned} ${index}`} tiles={tiles} />
          ))}
          {event.type === "too-many-bends" && (
            <PathLine layout={layout} path={event.path} allowedBends={event.allowed} />
          )}
        </fieldset>
      </div>
      {zoomable && (
        <div class="zoom-buttons">
          <IconButton icon="minus" label={t("zoomOut")} disabled={zoom <= 1} onClick={() => zoomTo(zoom / ZOOM_STEP)} />
          <IconButton
            icon="plus"
            label={t("zoomIn")}
            disabled={zoom >= mostZoom}
            onClick={() => zoomTo(zoom * ZOOM_STEP)}
          />
        </div>
      )}
    </>
  );
}

export function Board(props: Props) {
  const area = useRef<HTMLDivElement>(null);
  const room = useRoom(area);
  return (
    <div ref={area} class="board-area">
      {room && <FittedBoard key={props.view.query} {...props} room={room} />}
    </div>
  );
}
