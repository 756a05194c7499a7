import "./board.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView, PlayView } from "tsume-bridge";
import { language } from "../../shell/language";
import { t } from "../text";
import { BoardArea } from "./BoardArea";
import { Confetti } from "./Confetti";
import { Departures } from "./Departures";
import { Floor } from "./Floor";
import { facesOf } from "./faces";
import { type Box, boardStyle, fitBoard } from "./layout";
import { animate, isFailedLink, slideIn } from "./motion";
import { PathLine } from "./PathLine";
import { cellsNamed, placeCells } from "./placed";
import { SlideCue } from "./SlideCue";
import { StreakBar } from "./StreakBar";
import { type Mark, TileRow } from "./Tile";
import { describeRules } from "./text";
import { tileElement, useCursor } from "./useCursor";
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
}

function FittedBoard({ view, mayTurn = true, onTap, room }: Props & { room: Box }) {
  const board = useRef<HTMLFieldSetElement>(null);
  const whole = fitBoard(view, room, mayTurn);
  const zoomable = hasSmallTiles(whole) && (!view.record || view.preset === "classic-gravity");
  const taps = useTaps(zoomable, onTap);
  const cells = placeCells(view, whole);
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
  const faceOf = (face: number | undefined) => (face ? faces.of(face) : undefined);
  const drawn = useSlide(view, cells, (slides) => {
    slideIn(slides, layout, (cell) => tileElement(board.current, cell)?.firstElementChild);
  });
  const states = cells.map((placed, index) => ({
    placed,
    face: faceOf(placed.face),
    drawn: faceOf(drawn[index]),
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
