import "./departures.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayView, Point } from "tsume-bridge";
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

/** The latest pair to leave, for `millis`. The next takes its place, so quick play spends no frames on clearing it away. */
export function useDeparture({ event, streak }: PlayView, millis: number): Departure | undefined {
  const [departure, setDeparture] = useState<Departure>();
  const expiry = useRef<number>(undefined);

  useLayoutEffect(() => {
    if (event.type !== "removed") return;
    setDeparture({ path: event.path, streak });
    clearTimeout(expiry.current);
    expiry.current = setTimeout(() => setDeparture(undefined), millis);
  }, [event]);
  return departure;
}

function placeStyle(layout: Layout, point: Point | undefined): string {
  const [x, y] = centre(layout, point ?? [0, 0]);
  return `left:${x}px;top:${y}px`;
}

/** The path of the pair that has just left, with sparks and the streak. It takes no input. */
export function Departures({ view, layout }: { view: PlayView; layout: Layout }) {
  const departure = useDeparture(view, SHOWN_MILLIS);
  const counted = useDeparture(view, COUNT_SHOWN_MILLIS);
  return (
    <div class="departures" aria-hidden="true">
      {departure && (
        <div key={departure} class="departure" style={heatStyle(departure.streak)}>
          <PathLine layout={layout} path={departure.path} outlineEnds />
          {[departure.path[0], departure.path.at(-1)].map((end) => (
            <svg key={end} class="sparks" style={placeStyle(layout, end)} viewBox="-20 -20 40 40" aria-hidden="true">
              <circle r="16" pathLength="10" />
              <circle r="10" pathLength="7" />
            </svg>
          ))}
        </div>
      )}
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
