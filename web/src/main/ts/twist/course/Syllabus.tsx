import type { CourseStepChapter, RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Icon } from "../../shell/Icon";
import { linkAddress, pageAddress } from "../puzzle";
import { t } from "./text";

const CHAPTERS: CourseStepChapter[] = ["controls", "rule", "mates", "shortcuts", "pace"];

export function chapterTitle(chapter: CourseStepChapter): string {
  return `${CHAPTERS.indexOf(chapter) + 1}. ${t(`chapter.${chapter}`)}`;
}

/** Every exercise, for one who wants to go back or ahead. */
export function Syllabus({ view }: { view: RunView }) {
  const { exercises } = twist.useStored("twist-course", "syllabus");
  return (
    <div class="ut-syllabus">
      {CHAPTERS.map((chapter) => (
        <section key={chapter}>
          <h3>{chapterTitle(chapter)}</h3>
          <div class="ut-targets">
            {exercises
              .filter((exercise) => exercise.chapter === chapter)
              .map((exercise) => (
                <a
                  key={exercise.step}
                  href={linkAddress(exercise)}
                  aria-current={exercise.step === view.course?.step ? "step" : undefined}
                >
                  {t(`title.${exercise.step}`)}
                  {exercise.finished && (
                    <span role="img" aria-label={t("done")}>
                      <Icon name="check" />
                    </span>
                  )}
                </a>
              ))}
            {chapter === "shortcuts" && <a href={pageAddress("shortcuts")}>{t("allCards")} ›</a>}
          </div>
        </section>
      ))}
    </div>
  );
}
