import { Button } from "../../shell/Button";
import { describeProblem } from "../../shell/text";
import { t } from "../text";
import type { useSearch } from "./useSearch";

type Search = ReturnType<typeof useSearch>;

const isSettled = ({ standing }: Search) => standing === "shortest" || standing === "unsolvable";

export function searchStatus(search: Search): string {
  const { running, standing = "undecided", atLeast, problem } = search;
  if (problem) return describeProblem(problem);
  if (running) return t(standing === "undecided" ? "search.first" : "search.shorter");
  const bound = atLeast > 1 && !isSettled(search) ? ` ${t("search.atLeast", { n: atLeast })}` : "";
  return t(`search.${standing}`) + bound;
}

/** One button stops the search and takes it up again, so that it keeps the keyboard's focus. */
export function SearchStatus({ search }: { search: Search }) {
  const { running, standing, percent, stop, goFurther } = search;
  return (
    <div class="ut-bar ut-search" data-running={running} data-standing={standing}>
      <div class="wide">
        <p class="muted">{searchStatus(search)}</p>
        {running && <progress max={100} value={percent} aria-label={t("search.time")} />}
      </div>
      {!isSettled(search) && (
        <Button label={t(running ? "search.stop" : "search.further")} onClick={running ? stop : goFurther} />
      )}
    </div>
  );
}
