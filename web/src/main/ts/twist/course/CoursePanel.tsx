import "./course.css";
import type { Ahead, CourseView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { ActionButton, type ActionsProps } from "../play/actions";
import { CourseNote, MissedShortcut } from "./notes";
import { t } from "./text";
import { usePreparation } from "./usePreparation";

/** How many of an exercise's rounds are won. */
export function Dots({ course: { won, rounds } }: { course: CourseView }) {
  return (
    <span class="ut-dots" role="img" aria-label={t("roundsWon", { won, rounds })}>
      {Array.from({ length: rounds }, (_, round) => (
        <i key={round} data-won={round < won || undefined} />
      ))}
    </span>
  );
}

export function AheadButton({ ahead, act }: Pick<ActionsProps, "act"> & { ahead: Ahead }) {
  const label = ahead.step ? t("next", { title: t(`title.${ahead.step}`) }) : t("toReview");
  return <Button primary label={label} onClick={() => act("next")} />;
}

/** One of them is always the thing to do, unless that is to turn a disc. */
function Actions({ course, ...props }: ActionsProps & { course: CourseView }) {
  const { view } = props;
  if (view.ahead) return <AheadButton ahead={view.ahead} act={props.act} />;
  if (view.waiting) return <ActionButton {...props} primary action="next" label={t(course.won ? "goOn" : "tryIt")} />;
  if (view.status === "lost") {
    return (
      <>
        <ActionButton {...props} primary={false} action="next" />
        <ActionButton {...props} primary action="again" />
      </>
    );
  }
  // A tap that came just after the next round would land on giving up.
  if (view.flowsOn) return null;
  if (view.status === "won") return <ActionButton {...props} action="next" />;
  if (course.chapter === "controls" || course.guide?.turn) return null;
  const label = t(course.step === "glance" ? "lookAlike" : "showMe");
  return <ActionButton {...props} action="give-up" label={label} enabled={view.running} />;
}

export function CoursePanel(props: ActionsProps & { course: CourseView }) {
  usePreparation();
  return (
    <div class="ut-column ut-panel ut-course">
      <div class="ut-column ut-note">
        <CourseNote {...props} />
        <MissedShortcut view={props.view} />
      </div>
      <div class="ut-actions">
        <Actions {...props} />
      </div>
    </div>
  );
}
