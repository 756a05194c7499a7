import { type Figure, Figures } from "../Figures";
import { pageAddress } from "../puzzle";
import { count, NO_FIGURE, seconds, t } from "../text";
import { hints } from "./useRun";
import type { RunView, Times } from "./view";

function ExtraTurns({ count, start }: { count: number; start: string | null }) {
  return (
    <a href={pageAddress("solve", `position=${start}`)} title={t("shortest")}>
      +{count}
    </a>
  );
}

export function timeFigures({ best, ao5, ao12 }: Times): Figure[] {
  return [
    [t("best"), seconds(best)],
    ["ao5", seconds(ao5)],
    ["ao12", seconds(ao12)],
  ];
}

function RaceFigures({ view, times }: { view: RunView; times: Times }) {
  const won = view.status === "won" ? view.result : undefined;
  return (
    <>
      {view.status !== "lost" && (won || !(view.waypoint || view.waiting)) && (
        <Figures
          items={[
            [t("firstMove"), seconds(won?.thinkingMillis ?? null)],
            [t("turning"), seconds(won?.turningMillis ?? null)],
            [t("extraTurns"), won ? <ExtraTurns key="extra" count={won.extraTurns} start={view.start} /> : NO_FIGURE],
          ]}
        />
      )}
      <Figures items={timeFigures(times)} />
    </>
  );
}

export function RunFigures({ view }: { view: RunView }) {
  const solved: Figure = [t("solvedCount"), `${view.solved}/${view.played}`];
  if (view.times) return <RaceFigures view={view} times={view.times} />;
  if (view.queue)
    return <Figures items={[[t("due"), count(view.queue.due)], [t("inQueue"), count(view.queue.size)], solved]} />;
  const best: Figure = [t("best"), view.longestStreak];
  if (view.mode === "streak") return <Figures items={[[t("mode.streak"), view.inARow], best]} />;
  const sitting: Figure[] = [solved, [t("inARow"), view.inARow]];
  if (view.mode !== "free") return <Figures items={view.longestStreak === undefined ? sitting : [...sitting, best]} />;
  const distance = hints.current.value === "on" ? view.hint?.distance : undefined;
  return (
    <Figures
      items={[
        [t("turnCount"), view.moves.length],
        [t("distance"), distance ?? NO_FIGURE],
      ]}
    />
  );
}

export function History({ times }: { times: Times }) {
  return (
    <div class="muted">
      <p>
        {t("latest")}: {times.latest.map(seconds).join(", ") || NO_FIGURE}
      </p>
      {times.bestAo5 !== null && (
        <p>
          {t("bestAverages", { ao5: seconds(times.bestAo5), ao12: seconds(times.bestAo12), n: count(times.count) })}
        </p>
      )}
    </div>
  );
}
