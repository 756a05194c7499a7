import "./progress.css";
import { useLayoutEffect } from "preact/hooks";
import type { LessonViewTitle, ProgressView, ProgressViewOnTopic } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { download } from "../../shell/download";
import { Icon } from "../../shell/Icon";
import type { PageState } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { Picture } from "../board/Picture";
import { Figures } from "../Figures";
import { useKeptScroll } from "../keptScroll";
import { lessonAddress } from "../method/lessons";
import { pageAddress, puzzle, usePuzzlePage } from "../puzzle";
import { count, mateIn, seconds, t, usePuzzleTitle } from "../text";
import { DayCharts } from "./DayCharts";
import { Records } from "./Records";
import { SummaryTable } from "./SummaryTable";

function exportCsv(): void {
  const name = puzzle().name.replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${name}-attempts.csv`, "text/csv", twist.send("twist-progress", "csv").file);
}

function lessonTitle({ notation, anyColour, practised }: LessonViewTitle): [stage: string, method: string] {
  return [
    practised ? t("stage", { n: practised }) : t("all"),
    anyColour ? t("inAnyColour", { method: notation }) : notation,
  ];
}

function topicHeading({ topic, lesson }: ProgressViewOnTopic) {
  if (!lesson) return topic;
  const [stage, method] = lessonTitle(lesson);
  return (
    <>
      <a href={lessonAddress(lesson, lesson.practised)}>{stage}</a> <small>{method}</small>
    </>
  );
}

function Weakest() {
  const { weakest, due } = twist.useStored("twist-progress", "queue");
  if (weakest.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("weakest")}</h2>
      <div class="ut-diagrams ut-weakest">
        {weakest.map(({ position, arrows, moves, mistakes, showings }) => (
          <a key={position} href={pageAddress("solve", { position })} data-position={position}>
            <Picture position={position} arrows={arrows} marked={arrows.length > 0 ? [] : moves.slice(0, 1)} />
            <span>
              <b>{mateIn(moves.length)}</b>
              <br />
              {t("missed", { mistakes, showings })}
            </span>
          </a>
        ))}
      </div>
      <div class="row">
        <a
          class="button primary"
          href={pageAddress("drill", { cases: weakest.map(({ position }) => position).join() })}
        >
          {t("drillThese")}
        </a>
        <a class="button" href={pageAddress("review")}>
          {t("mode.review")}
          <span class="ut-badge">{t("dueCount", { n: count(due) })}</span>
        </a>
      </div>
    </section>
  );
}

export function ProgressPage({ params }: { params: PageState }) {
  const bare = Object.keys(params).length === 0;
  usePuzzleTitle(t("tab.progress"));
  useKeptScroll();
  const [choice, choose] = usePuzzlePage("progress", params);
  // The address's choice stands. A draft's gives way to whatever has been played since it was made.
  const { kinds } = twist.send("twist-progress", "offer");
  const { kind, topic, logged, firstMode, overall, records, topics, days } = twist.useStored(
    "twist-progress",
    "figures",
    {
      kind: kinds.find((known) => known === choice.kind),
      topic: choice.topic ?? "",
      at: bare ? (choice.at ?? "") : undefined,
    },
  );
  const setChoice = (chosen: Pick<ProgressView, "kind" | "topic">) =>
    choose({ ...chosen, topic: chosen.topic || undefined, at: logged });
  useLayoutEffect(() => {
    if (choice.kind && choice.kind !== kind) setChoice({ kind, topic });
  }, [kind]);
  const by = topics[0]?.lesson ? "stages" : "distance";
  return (
    <div class="page stack ut-progress">
      <div class="ut-heading">
        <h1>{t("tab.progress")}</h1>
        <button type="button" class="button" disabled={logged === 0} onClick={exportCsv}>
          <Icon name="download" />
          {t("exportCsv")}
        </button>
      </div>
      <Segmented
        legend={t("modes")}
        options={kinds}
        value={kind}
        label={(option) => t(`kind.${option}`)}
        onChange={(option) => setChoice({ kind: option, topic: "" })}
      />
      {overall.attempts === 0 ? (
        <div class="card stack">
          <p>{t("progress.empty")}</p>
          <div class="row">
            <a class="button primary" href={pageAddress(firstMode ?? "")}>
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
          <Records records={records} />
          <section class="card stack">
            <h2>{t(`by.${by}`)}</h2>
            <SummaryTable by={by} rows={topics} name={topicHeading} />
            <p class="muted">{t("progress.how")}</p>
          </section>
          <section class="card stack">
            <div class="ut-heading">
              <h2>{t("by.day")}</h2>
              <select
                aria-label={t(by)}
                value={topic}
                onChange={({ currentTarget }) => setChoice({ kind, topic: currentTarget.value })}
              >
                <option value="">{t("all")}</option>
                {topics.map((row) => (
                  <option key={row.topic} value={row.topic}>
                    {row.lesson ? lessonTitle(row.lesson).join(" · ") : t("options.depthLabel", { n: row.topic })}
                  </option>
                ))}
              </select>
            </div>
            <DayCharts days={days} />
          </section>
        </>
      )}
      <Weakest />
    </div>
  );
}
