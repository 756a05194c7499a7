import "./modes.css";
import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { Picture } from "./board/Picture";
import { useKeptScroll } from "./keptScroll";
import { chosenLesson } from "./method/chosenLesson";
import { MethodName } from "./method/MethodName";
import { stageName } from "./method/view";
import { MODES } from "./play/view";
import { pageAddress, puzzle } from "./puzzle";
import { count, t } from "./text";
import { type Queue, useProgress } from "./useProgress";

function DueBadge() {
  const { due } = useProgress<Queue>("queue");
  return due > 0 ? <span class="ut-badge">{t("dueCount", { n: count(due) })}</span> : null;
}

function ChosenLesson() {
  const lesson = chosenLesson();
  return (
    <span class="ut-chosen">
      {stageName(lesson.practised)} · <MethodName method={lesson} />
    </span>
  );
}

export function ModesPage() {
  useTitle(t("title"));
  useKeptScroll();
  // A long history takes a moment to read, and the list need not wait for it.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return (
    <div class="page stack ut-modes">
      <div class="ut-intro">
        <Picture position={puzzle().goal} />
        <div>
          <h1>{t("title")}</h1>
          <p class="muted">{t("intro")}</p>
        </div>
      </div>
      <ul>
        {[...MODES, "custom" as const].map((mode) => (
          <li key={mode}>
            <a class="card" href={pageAddress(mode)}>
              <span>
                <strong>{t(`mode.${mode}`)}</strong>
                {mode === "review" && painted && <DueBadge />}
                <span class="muted">{t(`about.${mode}`)}</span>
                {mode === "lesson" && <ChosenLesson />}
              </span>
              <Icon name="forward" />
            </a>
          </li>
        ))}
      </ul>
      <p class="muted">{t("disclaimer")}</p>
    </div>
  );
}
