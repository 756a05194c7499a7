import { useEffect, useState } from "preact/hooks";
import { send } from "../../bridge/twist";
import { seconds } from "../text";
import type { RunView } from "./view";

const TICK_MILLIS = 100;

/** Tenths while it runs, since hundredths would only flicker. */
export function Clock({ view }: { view: RunView }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!view.running) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MILLIS);
    return () => clearInterval(timer);
  }, [view.running]);
  return (
    <span class="ut-clock" role="timer">
      {view.running ? seconds(send<{ millis: number }>("twist-run", "tick").millis).slice(0, -1) : seconds(view.millis)}
    </span>
  );
}
