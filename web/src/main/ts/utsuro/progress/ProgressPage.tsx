import "./progress.css";
import { useState } from "preact/hooks";
import { send } from "../../bridge/send";
import { download } from "../../shell/download";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { Segmented } from "../../shell/Segmented";
import { Picture } from "../board/Picture";
import { Figures } from "../Figures";
import { count, mateIn, seconds, t } from "../text";
import { type QueueWithWeakest, useStored } from "../useStored";
import { DayCharts, type OnDay } from "./DayCharts";
import { type Summary, SummaryTable } from "./SummaryTable";

const KINDS = ["mates", "timed", "waypoint"] as const;

interface Progress {
  logged: number;
  overall: Summary;
  distances: (Summary & { distance: number })[];
  days: OnDay[];
}

function exportCsv(): void {
  download("utsuro-attempts.csv", "text/csv", send<{ file: string }>("utsuro-progress", "csv").file);
}

function Weakest() {
  const { weakest, due } = useStored<QueueWithWeakest>("queue");
  if (weakest.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("weakest")}</h2>
      <div class="ut-diagrams ut-weakest">
        {weakest.map(({ position, arrows, moves, mistakes, showings }) => (
          <a key={position} href={`#/utsuro/solve?position=${position}`} data-position={position}>
            <Picture position={position} arrows={arrows} />
            <span>
              <b>{mateIn(moves.length)}</b>
              <br />
              {t("missed", { mistakes, showings })}
            </span>
          </a>
        ))}
      </div>
      <div class="row">
        <a class="button primary" href={`#/utsuro/drill?cases=${weakest.map(({ position }) => position)}`}>
          {t("drillThese")}
        </a>
        <a class="button" href="#/utsuro/review">
          {t("mode.review")}
          <span class="ut-badge">{t("dueCount", { n: count(due) })}</span>
        </a>
      </div>
    </section>
  );
}

export function ProgressPage() {
  useTitle(t("tab.progress"));
  const [{ kind, depth }, setChoice] = useState<{ kind: (typeof KINDS)[number]; depth: number }>({
    kind: "mates",
    depth: 0,
  });
  const { logged, overall, distances, days } = useStored<Progress>("figures", { kind, depth });
  return (
    <div class="page stack">
      <div class="ut-heading">
        <h1>{t("tab.progress")}</h1>
        <button type="button" class="button" disabled={logged === 0} onClick={exportCsv}>
          <Icon name="download" />
          {t("exportCsv")}
        </button>
      </div>
      <Segmented
        legend={t("modes")}
        options={KINDS}
        value={kind}
        label={(option) => t(option === "mates" ? "kind.mates" : `mode.${option}`)}
        onChange={(option) => setChoice({ kind: option, depth: 0 })}
      />
      {overall.attempts === 0 ? (
        <div class="card stack">
          <p>{t("progress.empty")}</p>
          <div class="row">
            <a class="button primary" href={`#/utsuro/${kind === "mates" ? "drill" : kind}`}>
              {t("start")}
            </a>
          </div>
        </div>
      ) : (
        <>
          <Figures
            items={[
              [t("attempts"), count(overall.attempts)],
              [t("accuracy"), `${overall.accuracy}%`],
              [t("time"), seconds(overall.millis)],
            ]}
          />
          <section class="card stack">
            <h2>{t("byDistance")}</h2>
            <SummaryTable by="distance" rows={distances} name={({ distance }) => distance} />
            <p class="muted">{t("progress.how")}</p>
          </section>
          <section class="card stack">
            <h2>{t("byDay")}</h2>
            <Segmented
              legend={t("distance")}
              options={[0, ...distances.map(({ distance }) => distance)]}
              value={depth}
              label={(option) => (option === 0 ? t("all") : String(option))}
              onChange={(option) => setChoice({ kind, depth: option })}
            />
            <DayCharts days={days} />
          </section>
        </>
      )}
      <Weakest />
    </div>
  );
}
