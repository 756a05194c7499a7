import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent, PlayView } from "tsume-bridge";
import { tileElement } from "./useCursor";

/** The events that the board can show on one or two tiles, before the page is rendered. */
export type Echoed = Extract<GameEvent, { type: "selected" | "removed" }>;

export function isEchoed(event: GameEvent): event is Echoed {
  return event.type === "selected" || event.type === "removed";
}

/**
 * Returns what marks an event's tiles as selected or removed, until the next view is drawn. That needs no render and no
 * layout, so a slow phone answers the finger a frame or two sooner.
 */
export function useEcho(board: RefObject<HTMLElement | null>, view: PlayView): (event: Echoed) => void {
  const marked = useRef<(HTMLElement | undefined)[]>([]).current;
  useLayoutEffect(() => {
    for (const tile of marked.splice(0)) tile?.removeAttribute("data-echo");
  }, [view]);

  return (event) => {
    for (const cell of event.type === "selected" ? [event.cell] : event.cells) {
      const tile = tileElement(board.current, cell);
      tile?.setAttribute("data-echo", event.type);
      marked.push(tile);
    }
  };
}
