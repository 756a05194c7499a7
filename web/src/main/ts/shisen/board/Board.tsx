import "./board.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameView, PlayView } from "tsume-bridge";
import { language } from "../../shell/language";
import { t } from "../text";
import { BoardArea } from "./BoardArea";
import { Confetti } from "./Confetti";
import { Departures } from "./Departures";
import { Floor } from "./Floor";
import { facesOf } from "./faces";
import { type Box, boardStyle, fitBoard } from "./layout";
import { animate, isFailedLink } from "./motion";
import { PathLine } from "./PathLine";
import { cellsNamed, placeCells } from "./placed";
import { SlideCue } from "./SlideCue";
import { StreakBar } from "./StreakBar";
import { type Mark, TileRow } from "./Tile";
import { describeRules } from "./text";
import { useCursor } from "./useCursor";
import { type Echoed, useEcho } from "./useEcho";
import { useSlide } from "./useSlide";
import { useTaps } from "./useTaps";
import { hasSmallTiles, useZoom } from "./useZoom";
import { Viewport, ZoomButtons } from "./Viewport";

function markOf(cell: string, { event, hint }: PlayView): Mark | undefined {
  if (isFailedLink(event)) {
    if (event.cells.includes(cell)) return "blocked";
    if (event.type === "walled-in" && event.walls.includes(cell)) return "wall";
  }
  return hint.includes(cell) ? "hinted" : undefined;
}

interface Props {
  view: PlayView & Partial<GameView>;
  /** False for a board whose shape has a right way up. */
  mayTurn?: boolean;
  onTap(cell: string): void;
  /** Takes the place of `onTap` for a finger or a mouse. It returns the event of a view that will come a frame late. */
  onPress?(cell: string): Echoed | undefined;
}

function FittedBoard({ view, mayTurn = true, onTap, onPress, room }: Props & { room: Box }) {
  const board = useRef<HTMLFieldSetElement>(null);
  const whole = fitBoard(view, room, mayTurn);
  const zoomable = hasSmallTiles(whole) && (!view.record || view.preset === "classic-gravity");
  const echo = useEcho(board, view);
  const taps = useTaps(zoomable, (cell, pressed) => {
    if (!pressed || !onPress) return onTap(cell);
    const early = onPress(cell);
    if (early) echo(early);
  });
  const cells = useMemo(
    () => placeCells(view, whole),
    [view.faces.join(), view.walls.join(), whole.columns, whole.turned],
  );
  const { event } = view;
  // A game that is opened again after its win is not celebrated again.
  const wonHere = useRef(false);
  wonHere.current = view.status === "won" && (wonHere.current || event.type === "removed");
  const zoom = useZoom(whole, {
    zoomable,
    sought: view.status === "playing" ? cellsNamed(cells, view.hint) : [],
    cue: event.type === "hinted" ? event : undefined,
    onGesture: taps.cancel,
  });
  const { layout } = zoom;
  const cursor = useCursor(board, cells, view);
  const faces = facesOf(view);
  useSlide(board, layout, event);
  const states = cells.map((placed) => ({
    placed,
    face: placed.face ? faces.of(placed.face) : undefined,
    selected: placed.cell === view.selected,
    tabStop: placed.cell === cursor.tabStop,
    mark: markOf(placed.cell, view),
  }));
  const rows = Array.from({ length: layout.rows }, (_, row) =>
    states.slice(row * layout.columns, (row + 1) * layout.columns),
  );

  useLayoutEffect(() => animate(board.current, event), [event]);

  return (
    <>
      <Viewport zoom={zoom}>
        <fieldset
          ref={board}
          class="board"
          style={boardStyle(layout)}
          aria-label={[t("board.label", { width: view.width, height: view.height }), ...describeRules(view)].join(" ")}
          hidden={view.status === "paused"}
          inert={view.status === "lost"}
          onFocusIn={cursor.onFocus}
          {...taps.handlers}
        >
          <Floor board={view} layout={layout} />
          <Departures view={view} layout={layout} />
          {rows.map((tiles, index) => (
            <TileRow key={`${language.value} ${layout.turned} ${index}`} tiles={tiles} />
          ))}
          {event.type === "border-closed" && <PathLine layout={layout} path={event.path} failed />}
          {event.type === "too-many-bends" && (
            <PathLine layout={layout} path={event.path} allowedBends={event.allowed} />
          )}
          <SlideCue sliding={view.sliding} />
        </fieldset>
      </Viewport>
      <StreakBar view={view} />
      {wonHere.current && <Confetti />}
      <ZoomButtons zoom={zoom} />
    </>
  );
}

export function Board(props: Props) {
  return <BoardArea>{(room) => <FittedBoard key={props.view.query} {...props} room={room} />}</BoardArea>;
}
