import { Segmented } from "../../../shell/Segmented";
import { chooseLesson, chosenLesson, methodQuery, stageName } from "../../method/lessons";
import { MethodName } from "../../method/MethodName";
import { pageAddress } from "../../puzzle";
import { t } from "../../text";
import { Start } from "../options";
import type { FormProps, ModeView } from "./ModeView";

function Form({ view: { lesson }, chosen: { stages, any, stage = "" }, choose, start }: FormProps) {
  if (!lesson) return null;
  return (
    <>
      <p>
        <MethodName method={lesson} />
      </p>
      <Segmented
        legend={t("stages")}
        options={[...lesson.brought.map((_, index) => index + 1), 0]}
        value={Number(stage)}
        label={(n) => String(n || t("all"))}
        onChange={(stage) => choose({ stage })}
      />
      <a href={pageAddress("method", methodQuery(lesson))}>{t("method.another")}</a>
      <Start start={start} options={{ stages, any, stage }} />
    </>
  );
}

function detail() {
  const chosen = chosenLesson();
  return (
    <small class="ut-chosen">
      {stageName(chosen.practised)} · <MethodName method={chosen} />
    </small>
  );
}

export const lesson: ModeView = {
  options: {
    label: ({ lesson }) =>
      lesson?.practised ? t("stage", { n: `${lesson.practised}/${lesson.brought.length}` }) : t("stage.all"),
    Form,
  },
  card: { detail },
  category: ({ lesson }) => [stageName(lesson?.practised ?? 0), lesson && <MethodName method={lesson} />],
  opened: ({ lesson }) => lesson && chooseLesson(lesson, lesson.practised),
};
