import { t } from "../text";

/** The figure stands outside the status, or a screen reader would say every one. */
export function Searching({ percent }: { percent: number }) {
  return (
    <div class="ut-bar ut-words wide">
      <span role="status">{t("searching")}</span>
      <span aria-hidden="true">{percent}%</span>
      <progress class="wide" max={100} value={percent} aria-label={t("searching")} />
    </div>
  );
}
