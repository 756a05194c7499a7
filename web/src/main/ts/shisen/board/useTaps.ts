import { useLayoutEffect, useRef } from "preact/hooks";

export const DRAG_PIXELS = 12;

function cellOf(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
}

/**
 * Turns presses into taps without waiting for a click, which browsers never send when two thumbs overlap. A board that
 * can be panned waits for the release. Clicks still serve keyboards, screen readers and scripts.
 */
export function useTaps(pannable: boolean, onTap: (cell: string, pressed: boolean) => void) {
  const presses = useRef(new Map<number, PointerEvent>()).current;
  const clickIsSpent = useRef(false);

  // The click that follows a tap would land on whatever took the tile's place: a fallen tile, or the result's buttons.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const forget = () => {
      clickIsSpent.current = false;
    };
    const swallow = (event: MouseEvent) => {
      if (clickIsSpent.current && event.detail > 0) {
        event.preventDefault();
        event.stopPropagation();
      }
      forget();
    };
    addEventListener("pointerdown", forget, options);
    addEventListener("click", swallow, options);
    return () => listening.abort();
  }, []);

  function tap(event: Event) {
    const cell = cellOf(event);
    if (cell) onTap(cell, event.type !== "click");
  }

  return {
    /** A pinch is not two taps, nor a drag one. */
    cancel: () => presses.clear(),
    handlers: {
      "data-rapid": true,
      onPointerDown(event: PointerEvent) {
        if (event.button !== 0) return;
        clickIsSpent.current = true;
        if (pannable) presses.set(event.pointerId, event);
        else tap(event);
      },
      onPointerUp(event: PointerEvent) {
        const press = presses.get(event.pointerId);
        presses.delete(event.pointerId);
        if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_PIXELS) tap(press);
      },
      onPointerCancel: (event: PointerEvent) => presses.delete(event.pointerId),
      // A tile that took the focus on every press would cost a second render.
      onMouseDown: (event: MouseEvent) => event.preventDefault(),
      // Spares the browser its imitation of a mouse, which would come before the paint.
      onTouchStart: (event: TouchEvent) => pannable || event.preventDefault(),
      onClick: tap,
    },
  };
}
