import { twist } from "../../../bridge/twist";
import { chapterTitle, Syllabus } from "../../course/Syllabus";
import { t } from "../../text";
import type { ModeView } from "./ModeView";

/** Its rounds are drawn by the `course` folder, since Review deals them too. */
export const course: ModeView = {
  solo: true,
  options: {
    label: ({ course }) => (course ? chapterTitle(course.chapter) : ""),
    title: () => t("mode.course"),
    Form: Syllabus,
    defaults: ({ step }) => (step ? {} : (twist.trySend("twist-course", "next").view?.options ?? {})),
  },
};
