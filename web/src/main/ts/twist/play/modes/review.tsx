import { useEffect, useState } from "preact/hooks";
import { twist } from "../../../bridge/twist";
import { language } from "../../../shell/language";
import { Figures } from "../../Figures";
import { pageAddress } from "../../puzzle";
import { count, t } from "../../text";
import { solvedFigure } from "../figures";
import type { ModeView } from "./ModeView";

function DueCount() {
  const { due } = twist.useStored("twist-progress", "queue");
  return due > 0 ? <span class="ut-badge">{t("dueCount", { n: count(due) })}</span> : null;
}

/** A long history takes a moment to read, and the list of modes need not wait for it. */
function Badge() {
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  return painted ? <DueCount /> : null;
}

function nextReview(due: number): string {
  const date = new Date(due).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  return t("review.next", { date });
}

export const review: ModeView = {
  figures: (view) =>
    view.queue && (
      <Figures
        items={[[t("due"), count(view.queue.due)], [t("inQueue"), count(view.queue.size)], solvedFigure(view)]}
      />
    ),
  headline: ({ exhausted, queue }) => (exhausted ? t(queue?.size ? "review.done" : "review.empty") : undefined),
  note: ({ exhausted, queue }) =>
    exhausted ? <p class="muted">{queue?.earliestDue ? nextReview(queue.earliestDue) : t("review.how")}</p> : undefined,
  actions: ({ view }) =>
    view.exhausted ? (
      <a class="button primary" href={pageAddress("drill")}>
        {t("mode.drill")}
      </a>
    ) : undefined,
  card: { Badge },
};
