import { Segmented } from "../../../shell/Segmented";
import { chooseLesson, chosenLesson } from "../../method/chosenLesson";
import { methodQuery, stageName } from "../../method/lessons";
import { MethodName } from "../../method/MethodName";
import { pageAddress } from "../../puzzle";
import { t } from "../../text";
import { runFigures } from "../figures";
import { type FormProps, Start } from "../options";
import type { ModeView } from "./ModeView";

function Form({ view: { lesson }, chosen: { stages, any, stage = "" }, choose, start }: FormProps) {
  if (!lesson) return null;
  return (
    <>
      <MethodName method={lesson} />
      <Segmented
        legend={t("stages")}
        options={[...Array.from({ length: lesson.stageCount }, (_, index) => index + 1), 0]}
        value={Number(stage)}
        label={(n) => String(n || t("all"))}
        onChange={(stage) => choose({ stage })}
      />
      <a href={pageAddress("method", methodQuery(lesson))}>{t("method.another")}</a>
      <Start start={start} options={{ stages, any, stage }} />
    </>
  );
}

function Detail() {
  const chosen = chosenLesson();
  return (
    <span class="ut-chosen">
      {stageName(chosen.practised)} · <MethodName method={chosen} />
    </span>
  );
}

export const lesson: ModeView = {
  options: {
    label: ({ lesson }) =>
      lesson?.practised ? t("stage", { n: `${lesson.practised}/${lesson.stageCount}` }) : t("stage.all"),
    Form,
  },
  figures: runFigures,
  card: { Detail },
  category: ({ lesson }) => [stageName(lesson?.practised ?? 0), lesson && <MethodName method={lesson} />],
  opened: ({ lesson }) => lesson && chooseLesson(lesson, lesson.practised),
};
