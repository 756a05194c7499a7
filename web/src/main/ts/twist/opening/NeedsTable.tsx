import { LinkButton } from "../../shell/Button";
import { ReadyMade } from "../editor/ReadyMade";
import { Page } from "../parts/Page";
import { pageAddress, puzzle } from "../puzzle";
import { count, t } from "../text";

/** Stands in for every page but the solver, where the puzzle is too large for a table. */
export function NeedsTable() {
  return (
    <Page tab={t("noTable")} class="stack">
      <p>{t("noTable.why", { n: count(puzzle().positions) })}</p>
      <div class="row">
        <LinkButton primary label={t("tab.solve")} href={pageAddress("solve")} />
      </div>
      <p class="muted">{t("noTable.how")}</p>
      <ReadyMade except={puzzle().name} />
    </Page>
  );
}
