import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../../shell/afterPaint";
import type { GameEvent, Point } from "../view";
import type { Layout } from "./layout";
import { PathLine } from "./PathLine";

/** As long as the `fade` animation in board.css. */
const SHOWN_MILLIS = 450;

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
