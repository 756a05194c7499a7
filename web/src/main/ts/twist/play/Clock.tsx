import { useState } from "preact/hooks";
import type { RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { useTimeout } from "../parts/timing";
import { seconds } from "../text";

const TICK_MILLIS = 100;

/** Tenths while it runs, since hundredths would only flicker. */
export function Clock({ view }: { view: RunView }) {
  const [ticks, setTicks] = useState(0);
  useTimeout(view.running && TICK_MILLIS, () => setTicks(ticks + 1), [ticks]);
  return (
    <b class="ut-clock" role="timer">
      {view.running ? seconds(twist.send("twist-run", "tick").millis).slice(0, -1) : seconds(view.millis)}
    </b>
  );
}
