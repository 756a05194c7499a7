import { useLayoutEffect, useState } from "preact/hooks";
import type { GameEvent, Point } from "tsume-bridge";
import { afterPaint } from "../../shell/afterPaint";
import type { Layout } from "./layout";
import { PathLine } from "./PathLine";

/** A path flashes and does not fade: a running animation makes the next tap wait for a frame. */
const SHOWN_MILLIS = 300;

/** The paths of the pairs that have just left. They take no input, and any number can overlap. */
export function Departures({ event, layout }: { event: GameEvent; layout: Layout }) {
  const [paths, setPaths] = useState<Point[][]>([]);

  useLayoutEffect(() => {
    if (event.type !== "removed") return;
    afterPaint(() => {
      setPaths((shown) => [...shown, event.path]);
      setTimeout(() => setPaths((shown) => shown.slice(1)), SHOWN_MILLIS);
    });
  }, [event]);

  return (
    <div class="departures">
      {paths.map((path) => (
        <div key={path} class="departure">
          <PathLine layout={layout} path={path} outlineEnds />
        </div>
      ))}
    </div>
  );
}
