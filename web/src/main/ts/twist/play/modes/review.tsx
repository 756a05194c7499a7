import { twist } from "../../../bridge/twist";
import { LinkButton } from "../../../shell/Button";
import { language } from "../../../shell/language";
import { Stats } from "../../parts/Stats";
import { AfterPaint } from "../../parts/timing";
import { pageAddress } from "../../puzzle";
import { count, t } from "../../text";
import type { ModeView } from "./ModeView";

function DueCount() {
  const { due } = twist.useStored("twist-progress", "queue");
  return due > 0 ? <span class="ut-badge">{t("dueCount", { n: count(due) })}</span> : null;
}

function nextReview(due: number): string {
  const date = new Date(due).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return t("review.next", { date });
}

export const review: ModeView = {
  group: "practise",
  figures: ({ queue, solved, played }) =>
    queue && <Stats of={{ due: count(queue.due), inQueue: count(queue.size), solvedCount: `${solved}/${played}` }} />,
  headline: ({ exhausted, queue }) => (exhausted ? t(queue?.size ? "review.done" : "review.empty") : undefined),
  note: ({ exhausted, queue }) =>
    exhausted ? <p class="muted">{queue?.earliestDue ? nextReview(queue.earliestDue) : t("review.how")}</p> : undefined,
  actions: ({ view }) =>
    view.exhausted ? <LinkButton primary label={t("mode.drill")} href={pageAddress("drill")} /> : undefined,
  card: {
    badge: () => (
      <AfterPaint>
        <DueCount />
      </AfterPaint>
    ),
  },
};
