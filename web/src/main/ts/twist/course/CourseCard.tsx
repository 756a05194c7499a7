import "./course.css";
import { twist } from "../../bridge/twist";
import { LinkButton } from "../../shell/Button";
import { AfterPaint } from "../parts/timing";
import { pageAddress } from "../puzzle";
import { t as twistText } from "../text";
import { chapterTitle } from "./Syllabus";
import { t } from "./text";
import { usePreparation } from "./usePreparation";

function Next() {
  const { begun, step, chapter } = twist.useStored("twist-course", "next");
  return <>{begun ? `${chapterTitle(chapter)} · ${t(`title.${step}`)}` : twistText("about.course")}</>;
}

/** The way in. */
export function CourseCard() {
  usePreparation();
  return (
    <section class="card ut-column ut-way-in">
      <h2>{t("wayIn")}</h2>
      <p class="muted">
        <AfterPaint>
          <Next />
        </AfterPaint>
      </p>
      <LinkButton primary label={t("open")} href={pageAddress("course")} />
    </section>
  );
}
