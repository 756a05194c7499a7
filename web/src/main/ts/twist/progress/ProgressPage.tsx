import "./progress.css";
import { useLayoutEffect } from "preact/hooks";
import type { LessonViewTitle, ProgressView, ProgressViewOnTopic } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Button, LinkButton } from "../../shell/Button";
import { download } from "../../shell/download";
import type { PageState } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { DiagramLink } from "../atlas/Diagrams";
import { Picture } from "../board/Picture";
import { Gains } from "../course/Gains";
import { lessonAddress } from "../method/lessons";
import { Page, Section } from "../parts/Page";
import { Stats } from "../parts/Stats";
import { offers, pageAddress, puzzle, usePuzzlePage } from "../puzzle";
import { count, mateIn, seconds, t } from "../text";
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
  const cases = weakest.map(({ position }) => position).join();
  return (
    <Section title={t("weakest")}>
      <div class="ut-tiles ut-targets ut-diagrams ut-weakest">
        {weakest.map(({ position, arrows, moves, mistakes, showings }) => (
          <DiagramLink key={position} position={position} diagram={{ position, arrows, moves }}>
            <Picture position={position} arrows={arrows} marked={arrows.length > 0 ? [] : moves.slice(0, 1)} />
            <b>{mateIn(moves.length)}</b>
            <span>{t("missed", { mistakes, showings })}</span>
          </DiagramLink>
        ))}
      </div>
      <div class="row">
        <LinkButton label={t("drillThese")} primary href={pageAddress("drill", { cases })} />
        <LinkButton href={pageAddress("review")}>
          {t("mode.review")}
          <span class="ut-badge">{t("dueCount", { n: count(due) })}</span>
        </LinkButton>
      </div>
    </Section>
  );
}

function Report({ view, onTopic }: { view: ProgressView; onTopic(topic: string): void }) {
  const { topics } = view;
  const { attempts, accuracy, millis } = view.overall;
  const by = topics[0]?.lesson ? "stages" : "distance";
  const topicChoice = (
    <select aria-label={t(by)} value={view.topic} onChange={({ currentTarget }) => onTopic(currentTarget.value)}>
      <option value="">{t("all")}</option>
      {topics.map(({ topic, lesson }) => (
        <option key={topic} value={topic}>
          {lesson ? lessonTitle(lesson).join(" · ") : t("options.depthLabel", { n: topic })}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <Stats of={{ attempts: count(attempts), accuracy: `${accuracy}%`, time: seconds(millis) }} />
      <Records records={view.records} />
      <Section title={t(`by.${by}`)}>
        <SummaryTable by={by} rows={topics.map((row) => ({ ...row, name: topicHeading(row) }))} />
        <p class="muted">{t("progress.how")}</p>
      </Section>
      <Section title={t("by.day")} action={topicChoice}>
        <DayCharts days={view.days} />
      </Section>
    </>
  );
}

export function ProgressPage({ params }: { params: PageState }) {
  const [choice, choose] = usePuzzlePage("progress", params);
  const { kinds } = puzzle();
  const view = twist.useStored("twist-progress", "figures", {
    kind: kinds.find((known) => known === choice.kind),
    topic: choice.topic ?? "",
    // The address's choice stands. A draft's gives way to whatever has been played since it was made.
    at: Object.keys(params).length === 0 ? (choice.at ?? "") : undefined,
  });
  const show = (kind: string, topic?: string) => choose({ kind, topic: topic || undefined, at: view.logged });
  useLayoutEffect(() => {
    if (choice.kind && choice.kind !== view.kind) show(view.kind, view.topic);
  }, [view.kind]);
  const exporter = <Button icon="download" label={t("exportCsv")} disabled={view.logged === 0} onClick={exportCsv} />;
  return (
    <Page tab={t("tab.progress")} action={exporter} class="stack ut-progress">
      {offers("course") && <Gains />}
      <Segmented
        legend={t("modes")}
        options={kinds}
        value={view.kind}
        label={(kind) => t(`kind.${kind}`)}
        onChange={show}
      />
      {view.overall.attempts > 0 ? (
        <Report view={view} onTopic={(topic) => show(view.kind, topic)} />
      ) : (
        <div class="card stack">
          <p>{t("progress.empty")}</p>
          <div class="row">
            <LinkButton primary label={t("start")} href={pageAddress(view.firstMode ?? "")} />
          </div>
        </div>
      )}
      <Weakest />
    </Page>
  );
}
