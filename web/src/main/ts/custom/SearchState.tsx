import type { Answer } from "./ask";
import { t } from "./text";

/** The figure stands outside the status, or a screen reader would say every one. */
function Searching({ percent = 0 }: { percent?: number }) {
  return (
    <div class="cp-searching">
      <span role="status">{t("searching")}</span>
      <span aria-hidden="true">{percent}%</span>
      <progress max={100} value={percent} aria-label={t("searching")} />
    </div>
  );
}

/** What stands between a question and its answer: a search that is under way, or a worker that failed. */
export function SearchState({ answer: { searched, retry }, waiting }: { answer: Answer<unknown>; waiting?: boolean }) {
  if (!retry) return waiting || searched !== undefined ? <Searching percent={searched} /> : null;
  return (
    <div class="cp-failed">
      <p role="alert">{t("searchFailed")}</p>
      <button type="button" class="button" onClick={retry}>
        {t("tryAgain")}
      </button>
    </div>
  );
}
