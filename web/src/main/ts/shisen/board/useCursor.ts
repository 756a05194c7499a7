import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView, Point } from "tsume-bridge";
import { useGameKeys, useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { keyName } from "../keys";
import { nearest, neighbour, type Placed } from "./placed";

export function tileElement(board: HTMLElement | null, cell: string | undefined): HTMLElement | undefined {
  return board?.querySelector<HTMLElement>(`[data-cell="${cell}"]`) ?? undefined;
}

/** Keeps the keyboard's place on the board, and returns the one tile that Tab stops on. */
export function useCursor(board: RefObject<HTMLElement | null>, tiles: Placed[], view: GameView) {
  const [place, setPlace] = useState<Point>([1, 1]);
  const byKeyboard = useRef(false);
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
    const focused = tiles.find((tile) => tile.cell === document.activeElement?.getAttribute("data-cell"));
    const next = neighbour(tiles, focused ?? current, keyName(event));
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
      const tile = tiles.find(({ cell }) => event.target === tileElement(board.current, cell));
      if (tile) setPlace([tile.x, tile.y]);
    },
  };
}
