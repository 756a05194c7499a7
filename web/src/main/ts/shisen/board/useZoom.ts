import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../view";

const PINCH_PIXELS = 12;

function spread({ touches }: TouchEvent): { gap: number; middle: Point } | undefined {
  const [a, b] = touches;
  if (!a || !b) return undefined;
  const middle: Point = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  return { gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), middle };
}

/** Zooms the board inside a scrolling frame, whose own scrolling is the panning. */
export function useZoom(frame: RefObject<HTMLElement | null>, most: number, onPinch: () => void) {
  const [wanted, setWanted] = useState(1);
  const zoom = Math.min(wanted, most);
  const pinch = useRef<{ gap: number; zoom: number }>(undefined);
  /** A point of the window, and the share of the board that must stay under it. */
  const anchor = useRef<{ at: Point; share: Point }>(undefined);

  function zoomTo(next: number, around?: Point) {
    const room = frame.current?.getBoundingClientRect();
    const board = frame.current?.firstElementChild?.getBoundingClientRect();
    if (!room || !board) return;
    const at = around ?? [room.x + room.width / 2, room.y + room.height / 2];
    anchor.current = { at, share: [(at[0] - board.x) / board.width, (at[1] - board.y) / board.height] };
    setWanted(Math.min(Math.max(next, 1), most));
  }

  useLayoutEffect(() => {
    if (!anchor.current) return;
    const { at, share } = anchor.current;
    const board = frame.current?.firstElementChild?.getBoundingClientRect();
    if (board)
      frame.current?.scrollBy(board.x + share[0] * board.width - at[0], board.y + share[1] * board.height - at[1]);
  }, [zoom]);

  return {
    zoom,
    zoomTo,
    handlers: {
      onTouchStart(event: TouchEvent) {
        const fingers = spread(event);
        pinch.current = fingers && { gap: fingers.gap, zoom };
      },
      onTouchMove(event: TouchEvent) {
        const fingers = spread(event);
        if (!fingers || !pinch.current) return;
        if (event.cancelable) event.preventDefault();
        if (Math.abs(fingers.gap - pinch.current.gap) > PINCH_PIXELS) onPinch();
        zoomTo((pinch.current.zoom * fingers.gap) / pinch.current.gap, fingers.middle);
      },
    },
  };
}
