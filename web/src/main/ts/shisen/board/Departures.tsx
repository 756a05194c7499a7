import "./departures.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PlayView, Point } from "tsume-bridge";
import { afterPaint } from "../../shell/afterPaint";
import { centre, type Layout } from "./layout";
import { PathLine } from "./PathLine";

const SHOWN_MILLIS = 300;
const COUNT_SHOWN_MILLIS = 650;
/** The streak at which its colour, sparks and bar stop growing. */
const HOTTEST_STREAK = 8;

interface Departure {
  path: Point[];
  streak: number;
}

/** From 0 for a lone pair to 1. */
export function heatStyle(streak: number): string {
  return `--heat:${(Math.min(Math.max(streak, 1), HOTTEST_STREAK) - 1) / (HOTTEST_STREAK - 1)}`;
}

/** The pairs that left within the last `millis`. Each shows a frame late, so that its tap never waits for it. */
export function useDepartures({ event, streak }: PlayView, millis: number): Departure[] {
  const [departures, setDepartures] = useState<Departure[]>([]);
  useLayoutEffect(() => {
    if (event.type !== "removed") return;
    afterPaint(() => {
      setDepartures((shown) => [...shown, { path: event.path, streak }]);
      setTimeout(() => setDepartures((shown) => shown.slice(1)), millis);
    });
  }, [event]);
  return departures;
}

function placeStyle(layout: Layout, point: Point | undefined): string {
  const [x, y] = centre(layout, point ?? [0, 0]);
  return `left:${x}px;top:${y}px`;
}

/** The paths of the pairs that have just left, with sparks and the streak. They take no input, and any number can overlap. */
export function Departures({ view, layout }: { view: PlayView; layout: Layout }) {
  const departures = useDepartures(view, SHOWN_MILLIS);
  const counted = useDepartures(view, COUNT_SHOWN_MILLIS).at(-1);
  return (
    <div class="departures" aria-hidden="true">
      {departures.map(({ path, streak }) => (
        <div key={path} class="departure" style={heatStyle(streak)}>
          <PathLine layout={layout} path={path} outlineEnds />
          {[path[0], path.at(-1)].map((end) => (
            <svg key={end} class="sparks" style={placeStyle(layout, end)} viewBox="-20 -20 40 40" aria-hidden="true">
              <circle r="16" pathLength="10" />
              <circle r="10" pathLength="7" />
            </svg>
          ))}
        </div>
      ))}
      {counted && counted.streak > 1 && (
        <b
          key={counted}
          class="streak-count"
          style={`${placeStyle(layout, counted.path.at(-1))};${heatStyle(counted.streak)}`}
        >
          ×{counted.streak}
        </b>
      )}
    </div>
  );
}
