import type { RunView, TimesView, TimesViewSolveTime } from "tsume-bridge";
import { Stats } from "../parts/Stats";
import { pageAddress } from "../puzzle";
import { count, NO_FIGURE, seconds, t } from "../text";

function timeOrDnf(time: TimesViewSolveTime | null): string {
  return time?.millis === null ? "DNF" : seconds(time?.millis ?? null);
}

export function TimeFigures({ times: { best, ao5, ao12 } }: { times: TimesView }) {
  return <Stats of={{ best: seconds(best), ao5: timeOrDnf(ao5), ao12: timeOrDnf(ao12) }} />;
}

export function runFigures({ solved, played, inARow, longestStreak }: RunView) {
  return <Stats of={{ solvedCount: `${solved}/${played}`, inARow, best: longestStreak }} />;
}

/** The split of a solve shows once that is won, and blank before then if it `keepsRoom`. */
export function raceFigures({ status, result, start, times }: RunView, keepsRoom: boolean) {
  const won = status === "won" ? result : null;
  const split = won || (keepsRoom && status !== "lost");
  const link = won && start && (
    <a href={pageAddress("solve", { position: start })} title={t("shortest")}>
      +{won.extraTurns}
    </a>
  );
  const [firstMove, turning] = [seconds(won?.thinkingMillis ?? null), seconds(won?.turningMillis ?? null)];
  return (
    <>
      {split && <Stats of={{ firstMove, turning, extraTurns: link ?? NO_FIGURE }} />}
      {times && <TimeFigures times={times} />}
    </>
  );
}

export function LatestTimes({ times: { latest, bestAo5, bestAo12, count: n } }: { times: TimesView }) {
  return (
    <div class="muted">
      <p>
        {t("latest")}: {latest.map(timeOrDnf).join(", ") || NO_FIGURE}
      </p>
      {bestAo5 !== null && <p>{t("bestAverages", { ao5: seconds(bestAo5), ao12: seconds(bestAo12), n: count(n) })}</p>}
    </div>
  );
}
