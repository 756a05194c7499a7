import type { GameView } from "tsume-bridge";
import { formatBest, formatTime, gameTitle, t } from "../text";
import { RaceTrack } from "./Race";
import { useClock } from "./useClock";
import { light } from "./useCoach";
import type { Command } from "./useGame";

/** Beside a clock that counts down, a fixed par would read as the time to stay above. So it counts down too. */
function parShown(
  { parSeconds, limitSeconds }: NonNullable<GameView["level"]>,
  clock: number,
  penalty: number,
): number {
  return limitSeconds ? Math.max(parSeconds - (limitSeconds - clock) - penalty, 0) : parSeconds;
}

export function Scoreboard({ view, command }: { view: GameView; command: Command }) {
  const { seconds, runningOut, ghostTilesLeft } = useClock(view, command);
  const { level, race, record } = view;
  return (
    <>
      <div class="scoreboard">
        <h1>{gameTitle(view)}</h1>
        <dl>
          <div class={runningOut ? "running-out" : undefined}>
            <dt>{t(level?.limitSeconds ? "countdown" : "time")}</dt>
            <dd>
              <span data-clock>{formatTime(seconds)}</span>
              {view.score.penalty > 0 && !level?.limitSeconds && (
                <small data-penalty> +{formatTime(view.score.penalty)}</small>
              )}
            </dd>
          </div>
          <div>
            <dt>{t("tiles")}</dt>
            <dd>{view.tilesLeft}</dd>
          </div>
          {view.coached && light.current.value === "on" && view.status !== "won" && !view.loss && (
            <div>
              <dt>{t("light")}</dt>
              <dd data-outlook={view.outlook}>{view.outlook ? t(`light.${view.outlook}`) : "…"}</dd>
            </div>
          )}
          {level && (
            <div>
              <dt>{t(level.limitSeconds ? "par.left" : "par")}</dt>
              <dd data-par>{formatTime(parShown(level, seconds, view.score.penalty))}</dd>
            </div>
          )}
          {record && (
            <div>
              <dt>{t("best")}</dt>
              <dd data-best>{formatBest(record.best)}</dd>
            </div>
          )}
        </dl>
      </div>
      {race && <RaceTrack race={race} tilesLeft={view.tilesLeft} ghostTilesLeft={ghostTilesLeft} />}
    </>
  );
}
