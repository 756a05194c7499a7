import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent, Point } from "../view";
import { type Layout, onScreen, tileStyle } from "./layout";
import { PathLine } from "./PathLine";
import { TileArt } from "./TileArt";

/** As long as the `depart` animation in board.css. */
const SHOWN_MILLIS = 420;

interface Departure {
  id: number;
  kind: number;
  path: Point[];
}

/** Pictures of the pairs that have just left. They take no input, and any number can overlap. */
export function Departures({ event, layout }: { event: GameEvent; layout: Layout }) {
  const [departures, setDepartures] = useState<Departure[]>([]);
  const count = useRef(0);

  useLayoutEffect(() => {
    if (event.type !== "removed") return;
    const departure = { id: count.current++, kind: event.kind, path: event.path };
    setDepartures((shown) => [...shown, departure]);
    setTimeout(() => setDepartures((shown) => shown.filter((other) => other !== departure)), SHOWN_MILLIS);
  }, [event]);

  return (
    <div class="departures">
      {departures.map(({ id, kind, path }) => (
        <div key={id} class="departure">
          {[...path.slice(0, 1), ...path.slice(-1)].map((end) => (
            <div key={end.join()} class="tile" style={tileStyle(onScreen(layout, end))}>
              <TileArt kind={kind} />
            </div>
          ))}
          <PathLine layout={layout} path={path} />
        </div>
      ))}
    </div>
  );
}
