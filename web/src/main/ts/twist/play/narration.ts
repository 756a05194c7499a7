import type { RunView } from "tsume-bridge";
import { courseHeadline, spokenExplanation, spokenGuide } from "../course/notes";
import { t as courseText } from "../course/text";
import { stageTitle } from "../method/lessons";
import { spokenMove, spokenMoves, spokenPosition } from "../speech";
import { mateIn, seconds, t } from "../text";
import { MODES } from "./modes";

/** The one line that says where a run stands. */
export function headline(view: RunView): string {
  const own = view.course ? courseHeadline(view, view.course) : MODES[view.mode].headline?.(view);
  if (own) return own;
  if (view.status === "paused") return t(view.waiting ? "ready" : "paused");
  if (view.status === "won" && view.lesson?.practised) return t("stage.done");
  if (view.status === "lost") return t(view.result?.mistake?.played ? "lost" : "gaveUp");
  if (view.status === "won") return t(view.result?.record ? "record" : view.moves.length > 0 ? "solved" : "cameSolved");
  if (view.lesson) return stageTitle(view.lesson.present, view.lesson.aim);
  if (view.fastestMillis !== null) return t("fastestIn", { n: seconds(view.fastestMillis) });
  return view.optimum === null ? t("solveIt") : mateIn(view.optimum);
}

/** What a screen reader hears after each action. */
export function narrate(view: RunView, hints: boolean): string {
  const mistake = view.result?.mistake;
  const parts = [view.turned && spokenMove(view.turned), headline(view)];
  if (view.course?.explanation) parts.push(spokenExplanation(view.course.step, view.course.explanation));
  else if (view.teaching.answer?.lookAlike) parts.push(courseText("wrongOrder"));
  else if (mistake) parts.push(`${t("bestMoves")}: ${spokenMoves(mistake.best.map(({ move }) => move))}`);
  else if (view.status === "won" && view.moves.length > 0 && (!view.course || view.course.split))
    parts.push(t("inSeconds", { n: seconds(view.millis) }));
  else if (view.status === "playing" && view.position) {
    // The headline changes in mid-round only at a waypoint or a new stage.
    if (view.turned && !view.waypoint && !view.lesson) parts.pop();
    parts.push(spokenPosition(view.position));
    if (view.lesson && !view.turned) parts.push(`${t("stage.target")}: ${spokenPosition(view.lesson.aim.target)}`);
    if (view.course?.guide) parts.push(spokenGuide(view.course.guide));
    if (hints && view.hint) {
      parts.push(`${t("distance")}: ${view.hint.distance}`, `${t("bestMoves")}: ${spokenMoves(view.hint.best)}`);
    }
  }
  return parts.flatMap((part) => part?.replace(/[.。]$/, "") || []).join(". ");
}
