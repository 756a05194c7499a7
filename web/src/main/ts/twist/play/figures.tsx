import type { RunView, TimesView, TimesViewSolveTime } from "tsume-bridge";
import { type Figure, Figures } from "../Figures";
import { pageAddress } from "../puzzle";
import { count, NO_FIGURE, seconds, t } from "../text";

function timeOrDnf(time: TimesViewSolveTime | null): string {
  return time?.millis === null ? "DNF" : seconds(time?.millis ?? null);
}

export function timeFigures({ best, ao5, ao12 }: TimesView): Figure[] {
  return [
    [t("best"), seconds(best)],
    ["ao5", timeOrDnf(ao5)],
    ["ao12", timeOrDnf(ao12)],
  ];
}

export function solvedFigure({ solved, played }: RunView): Figure {
  return [t("solvedCount"), `${solved}/${played}`];
}

export function runFigures(view: RunView) {
  const best: Figure[] = view.longestStreak === null ? [] : [[t("best"), view.longestStreak]];
  return <Figures items={[solvedFigure(view), [t("inARow"), view.inARow], ...best]} />;
}

/** The split of a solve shows once that is won, and blank before then if it `keepsRoom`. */
export function raceFigures({ status, result, start, times }: RunView, keepsRoom: boolean) {
  const won = status === "won" ? result : null;
  const extraTurns = won && start && (
    <a href={pageAddress("solve", { position: start })} title={t("shortest")}>
      +{won.extraTurns}
    </a>
  );
  return (
    <>
      {(won || (keepsRoom && status !== "lost")) && (
        <Figures
          items={[
            [t("firstMove"), seconds(won?.thinkingMillis ?? null)],
            [t("turning"), seconds(won?.turningMillis ?? null)],
            [t("extraTurns"), extraTurns ?? NO_FIGURE],
          ]}
        />
      )}
      {times && <Figures items={timeFigures(times)} />}
    </>
  );
}

export function LatestTimes({ times }: { times: TimesView }) {
  return (
    <div class="muted">
      <p>
        {t("latest")}: {times.latest.map(timeOrDnf).join(", ") || NO_FIGURE}
      </p>
      {times.bestAo5 !== null && (
        <p>
          {t("bestAverages", { ao5: seconds(times.bestAo5), ao12: seconds(times.bestAo12), n: count(times.count) })}
        </p>
      )}
    </div>
  );
}
