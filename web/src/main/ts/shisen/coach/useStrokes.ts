import { useRef } from "preact/hooks";
import type { Point } from "tsume-bridge";
import type { Run } from "./useUndo";

/** A quick drag reports few points, so the line between two is searched for cells at this spacing. */
const STEP_PIXELS = 4;

function cellAt([x, y]: Point): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-place]")?.dataset.place;
}

/** Handlers that paint every cell that a drag crosses. A press that stays on one cell is left to its click. */
export function useStrokes(onPaint: (cell: string, stroke: Run) => void) {
  const stroke = useRef<{ at: Point; cells: string[] }>(undefined);
  return {
    onPointerDown({ isPrimary, button, clientX, clientY }: PointerEvent) {
      // A second finger makes it a pinch.
      const first = isPrimary && button === 0 ? cellAt([clientX, clientY]) : undefined;
      stroke.current = first === undefined ? undefined : { at: [clientX, clientY], cells: [first] };
    },
    onPointerMove({ buttons, clientX, clientY }: PointerEvent) {
      if (buttons === 0) stroke.current = undefined;
      if (!stroke.current) return;
      const { at, cells } = stroke.current;
      const steps = Math.ceil(Math.hypot(clientX - at[0], clientY - at[1]) / STEP_PIXELS);
      for (let step = 1; step <= steps; step++) {
        const cell = cellAt([at[0] + ((clientX - at[0]) * step) / steps, at[1] + ((clientY - at[1]) * step) / steps]);
        if (!cell || cells.includes(cell)) continue;
        cells.push(cell);
        for (const crossed of cells.length === 2 ? cells : [cell]) onPaint(crossed, cells);
      }
      stroke.current.at = [clientX, clientY];
    },
  };
}
