import "./board.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { language } from "../../shell/language";
import { t } from "../text";
import { BoardArea } from "./BoardArea";
import { Departures } from "./Departures";
import { type Box, boardStyle, fitBoard } from "./layout";
import { animate } from "./motion";
import { PathLine } from "./PathLine";
import { cellsNamed, placeCells } from "./placed";
import { type Mark, TileRow } from "./Tile";
import { useCursor } from "./useCursor";
import { useTaps } from "./useTaps";
import { hasSmallTiles, useZoom } from "./useZoom";
import { Viewport, ZoomButtons } from "./Viewport";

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
  const board = useRef<HTMLFieldSetElement>(null);
  // Under gravity tiles must be seen to fall down, so that board is never turned.
  const whole = fitBoard(view, room, !view.gravity);
  const zoomable = hasSmallTiles(whole) && !view.record;
  const taps = useTaps(zoomable, onTap);
  const cells = placeCells(view, whole);
  const { event } = view;
  const zoom = useZoom(whole, {
    zoomable,
    sought: view.status === "playing" ? cellsNamed(cells, view.hint) : [],
    cue: event.type === "hinted" ? event : undefined,
    onGesture: taps.cancel,
  });
  const { layout } = zoom;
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

  useLayoutEffect(() => animate(board.current, event, layout.tileHeight), [event]);

  return (
    <>
      <Viewport zoom={zoom}>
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
      </Viewport>
      <ZoomButtons zoom={zoom} />
    </>
  );
}

export function Board(props: Props) {
  return <BoardArea>{(room) => <FittedBoard key={props.view.query} {...props} room={room} />}</BoardArea>;
}
