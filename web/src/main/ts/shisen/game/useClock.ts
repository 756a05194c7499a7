import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { announce } from "../../shell/announce";
import { t } from "../text";
import { type Command, isRunning } from "./useGame";

const LAST_SECONDS = 10;

interface Clock {
  /** Those that have passed or, in a countdown, those that are left. */
  seconds: number;
  runningOut: boolean;
  ghostTilesLeft: number;
}

/** Asks the engine for the time as each second passes, which also has it save the clock and watch the countdown. */
export function useClock(view: GameView, command: Command): Clock {
  const [tick, setTick] = useState<{ view: GameView; clockMillis: number; ghostTilesLeft: number | null }>();
  const { clockMillis, ghostTilesLeft } = tick?.view === view ? tick : { ...view.race, clockMillis: view.clockMillis };
  useLayoutEffect(() => {
    if (!isRunning(view)) return;
    function read() {
      const { over, ...clock } = send("shisen", "tick");
      if (over) command("show");
      else setTick({ view, ...clock });
    }
    const timer = setTimeout(read, 1000 - (clockMillis % 1000));
    return () => clearTimeout(timer);
  }, [view, tick]);

  const over = view.status === "won" || view.status === "lost";
  const passed = over ? view.score.clock : Math.floor(clockMillis / 1000);
  const limit = view.level?.limitSeconds;
  const seconds = limit ? limit - passed : passed;
  const runningOut = !!limit && seconds <= LAST_SECONDS && isRunning(view);
  const ghostDone = ghostTilesLeft === 0 && isRunning(view);
  useLayoutEffect(() => void (runningOut && announce(t("countdown.warning", { seconds }))), [runningOut]);
  useLayoutEffect(() => void (ghostDone && announce(t("race.ghostDone"))), [ghostDone]);
  return { seconds, runningOut, ghostTilesLeft: ghostTilesLeft ?? 0 };
}
