import { useEffect, useState } from "preact/hooks";
import type { RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { seconds } from "../text";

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
    <b class="ut-clock" role="timer">
      {view.running ? seconds(twist.send("twist-run", "tick").millis).slice(0, -1) : seconds(view.millis)}
    </b>
  );
}
