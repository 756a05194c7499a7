import { useRef } from "preact/hooks";
import type { Point } from "tsume-bridge";
import { DRAG_PIXELS } from "./useTaps";

/** Handlers that let a mouse drag a scrolling frame's content, as a finger does without help. */
export function useMousePan(onPan: () => void) {
  const drag = useRef<{ from: Point; scroll: Point; moved: boolean }>(undefined);
  return {
    onPointerDown(event: PointerEvent) {
      const frame = event.currentTarget as HTMLElement;
      const onScrollbar =
        event.target === frame && (event.offsetX >= frame.clientWidth || event.offsetY >= frame.clientHeight);
      drag.current =
        event.pointerType === "mouse" && event.button === 0 && !onScrollbar
          ? { from: [event.clientX, event.clientY], scroll: [frame.scrollLeft, frame.scrollTop], moved: false }
          : undefined;
    },
    onPointerMove(event: PointerEvent) {
      if (event.buttons === 0) drag.current = undefined;
      if (!drag.current) return;
      const frame = event.currentTarget as HTMLElement;
      const { from, scroll, moved } = drag.current;
      const [dx, dy] = [event.clientX - from[0], event.clientY - from[1]];
      if (!moved) {
        if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
        drag.current.moved = true;
        frame.setPointerCapture(event.pointerId);
        onPan();
      }
      frame.scrollTo(scroll[0] - dx, scroll[1] - dy);
    },
    // The tile that was grabbed is still under the mouse at the release.
    onClickCapture(event: MouseEvent) {
      if (drag.current?.moved) event.stopPropagation();
      drag.current = undefined;
    },
  };
}
