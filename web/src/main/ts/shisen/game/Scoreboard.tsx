import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { formatBest, formatTime, gameTitle, t } from "../text";
import { light } from "./useCoach";
import { isRunning } from "./useGame";

/** Asks the engine for the time as each second passes, which also has it save the clock. */
function Clock({ view }: { view: GameView }) {
  const [tick, setTick] = useState<{ view: GameView; millis: number }>();
  const millis = tick?.view === view ? tick.millis : view.clockMillis;
  useLayoutEffect(() => {
    if (!isRunning(view)) return;
    const read = () => setTick({ view, millis: send("shisen", "tick").clockMillis });
    const timer = setTimeout(read, 1000 - (millis % 1000));
    return () => clearTimeout(timer);
  }, [view, tick]);
  const over = view.status === "won" || view.status === "lost";
  return <span data-clock>{formatTime(over ? view.score.clock : Math.floor(millis / 1000))}</span>;
}

export function Scoreboard({ view }: { view: GameView }) {
  return (
    <div class="scoreboard">
      <h1>{gameTitle(view)}</h1>
      <dl>
        <div class="scoreboard-time">
          <dt>{t("time")}</dt>
          <dd>
            <Clock view={view} />
            {view.score.penalty > 0 && <small data-penalty> +{formatTime(view.score.penalty)}</small>}
          </dd>
        </div>
        <div>
          <dt>{t("tiles")}</dt>
          <dd>{view.tilesLeft}</dd>
        </div>
        {view.practice && light.current.value === "on" && (
          <div>
            <dt>{t("light")}</dt>
            <dd data-outlook={view.outlook}>{view.outlook ? t(`light.${view.outlook}`) : "…"}</dd>
          </div>
        )}
        {view.record && (
          <div>
            <dt>{t("best")}</dt>
            <dd data-best>{formatBest(view.record.best)}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}
