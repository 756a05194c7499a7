import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, PlayView } from "tsume-bridge";
import { afterPaint } from "../../shell/afterPaint";
import { reducedMotion } from "../../shell/settings";
import type { Slides } from "./motion";
import type { Placed } from "./placed";

type Removal = Extract<GameEvent, { type: "removed" }>;

/**
 * Returns the face to draw on each cell. The first frame of a slide shows the old board less its pair, which is far
 * cheaper to paint than every tile that moves. So the tap is answered with that, and `start` is called a frame later.
 */
export function useSlide({ event }: PlayView, cells: Placed[], start: (slides: Slides) => void): number[] {
  const latest = useRef<Removal>(undefined);
  if (event.type === "removed" && Object.keys(event.slides).length > 0) latest.current = event;
  const removal = latest.current;
  const [started, setStarted] = useState<Removal>();
  useLayoutEffect(() => removal && afterPaint(() => setStarted(removal)), [removal]);
  useLayoutEffect(() => started && start(started.slides), [started]);
  useLayoutEffect(() => (event.type !== "removed" && "slides" in event ? start(event.slides) : undefined), [event]);

  const drawn = useRef<number[]>([]);
  const pair: string[] | undefined = removal === started || reducedMotion.peek() ? undefined : removal?.cells;
  drawn.current = cells.map(({ cell, face }, index) => {
    if (!pair) return face;
    return pair.includes(cell) ? 0 : (drawn.current[index] ?? face);
  });
  return drawn.current;
}
