import { language } from "../../shell/language";
import { Moves } from "../board/Moves";
import { StagePieces } from "../method/MethodName";
import { type LessonView, lessonAddress, methodQuery } from "../method/view";
import { pageAddress } from "../puzzle";
import { count, t } from "../text";
import { hints } from "./useRun";
import type { RunView } from "./view";

const MOST_MOVES_SHOWN = 10;

function LessonLinks({ lesson, reviewing }: { lesson: LessonView; reviewing: boolean }) {
  const { practised, stageCount, shapes } = lesson;
  const following = practised < stageCount ? practised + 1 : 0;
  return (
    <p class="ut-links">
      <StagePieces notation={lesson.notation} />
      <a href={pageAddress("method", methodQuery(lesson))}>
        {practised ? t("stage.shapes", { n: count(shapes) }) : t("sheet")}
      </a>
      {practised > 0 && !reviewing && (
        <a href={lessonAddress(lesson, following)}>{t(following ? "stage.next" : "stage.all")} ›</a>
      )}
    </p>
  );
}

function Advice({ view }: { view: RunView }) {
  const { queue, result, hint, waypoint } = view;
  if (queue?.exhausted) {
    if (queue.earliestDue === null) return <p class="muted">{t("review.how")}</p>;
    const date = new Date(queue.earliestDue).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return <p class="muted">{t("review.next", { date })}</p>;
  }
  if (result?.mistake)
    return (
      <Moves
        label={t(view.tempo ? "fastest" : view.lesson?.practised === 0 ? "stage.route" : "shortest")}
        moves={result.mistake.solution}
      />
    );
  if (result && view.times)
    return (
      <div class="ut-roomy">
        <Moves label={t("shortest")} moves={result.shortest} />
      </div>
    );
  if (view.practice && view.waiting) return <p class="muted">{t("practice.known")}</p>;
  const hinted = hints.current.value === "on" && hint && hint.best.length > 0;
  if (waypoint || hinted) {
    return (
      <>
        {waypoint && <Moves label={t("waypoint.moves")} moves={waypoint.moves} />}
        {hinted && <Moves label={t("bestToGo", { n: hint.distance })} moves={hint.best} />}
      </>
    );
  }
  if (view.lesson) return <p class="muted">{t("stage.how")}</p>;
  if (view.times) return <p class={view.waiting ? "muted" : "ut-roomy muted"}>{t(`about.${view.mode}`)}</p>;
  if (view.moves.length === 0) return <p class="muted">{t(`about.${view.mode}`)}</p>;
  const cut = view.moves.length > MOST_MOVES_SHOWN ? " …" : "";
  return <Moves label={t("youPlayed") + cut} moves={view.moves.slice(-MOST_MOVES_SHOWN)} />;
}

export function RunNote({ view }: { view: RunView }) {
  return (
    <>
      <Advice view={view} />
      {view.lesson && <LessonLinks lesson={view.lesson} reviewing={view.mode === "review"} />}
    </>
  );
}
