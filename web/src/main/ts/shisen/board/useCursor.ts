import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayView, Point } from "tsume-bridge";
import { useGameKeys, useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { keyName } from "../keys";
import { nearest, neighbour, type Placed } from "./placed";

export function tileElement(board: HTMLElement | null, cell: string | undefined): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`[data-cell="${cell}"], [data-wall="${cell}"]`) ?? undefined;
}

/** Keeps the keyboard's place on the board, and returns the one tile that Tab stops on. The arrows stop on walls too. */
export function useCursor(board: RefObject<HTMLElement | null>, cells: Placed[], view: PlayView) {
  const [place, setPlace] = useState<Point>([1, 1]);
  const byKeyboard = useRef(false);
  const tiles = cells.filter(({ kind }) => kind > 0);
  const stops = cells.filter(({ kind, wall }) => kind > 0 || wall);
  const stopAt = (element: unknown) => {
    const { cell, wall } = element instanceof HTMLElement ? element.dataset : ({} as DOMStringMap);
    return stops.find((stop) => stop.cell === (cell ?? wall));
  };
  const current = nearest(tiles, place);
  const focus = (tile: Placed | undefined, preventScroll = false) =>
    tileElement(board.current, tile?.cell)?.focus({ preventScroll });

  useWindowEvent("pointerdown", () => {
    byKeyboard.current = false;
  });

  useWindowEvent("keydown", () => {
    byKeyboard.current = true;
  });

  useGameKeys((event) => {
    if (!current || view.status === "paused") return;
    const focused = stopAt(document.activeElement);
    const next = neighbour(stops, focused ?? current, keyName(event));
    if (!next) return;
    event.preventDefault();
    focus(focused ? next : current);
  });

  // The focused tile may have left, or been hidden by a pause. Only play itself may pan a zoomed view after it.
  useLayoutEffect(() => {
    if (!byKeyboard.current || openDialogs.peek() > 0) return;
    if (view.event.type === "hinted")
      focus(
        tiles.find((tile) => tile.cell === view.hint[0]),
        true,
      );
    else if (document.activeElement?.matches("body, .tile.gone")) focus(current, view.event.type !== "removed");
  }, [view]);

  return {
    tabStop: current?.cell,
    onFocus(event: FocusEvent) {
      const tile = stopAt(event.target);
      if (tile) setPlace([tile.x, tile.y]);
    },
  };
}
