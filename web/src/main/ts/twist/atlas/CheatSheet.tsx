import { useState } from "preact/hooks";
import { twist } from "../../bridge/twist";
import { Icon } from "../../shell/Icon";
import { useKeptScroll } from "../keptScroll";
import { puzzle } from "../puzzle";
import { mateIn, t, titleOf, usePuzzleTitle, wordsFor } from "../text";
import { Diagrams } from "./Diagrams";

/** Only a case that fills a row gets one to itself. */
const DIAGRAMS_A_ROW = 8;

export function CheatSheet() {
  usePuzzleTitle(t("sheet"));
  useKeptScroll();
  const [{ paged, sections, symmetries }] = useState(() => twist.send("twist-atlas", "sheet"));
  const name = titleOf(puzzle());
  const compass = puzzle().turns.every(({ ring }) => wordsFor(`disc.${ring}`));
  return (
    <div class={paged ? "page ut-wide ut-sheet ut-paged" : "page ut-wide ut-sheet"}>
      <div class="ut-heading">
        <h1>{sections.length > 1 ? t("sheet.title", { name }) : `${name}: ${t("sheet")}`}</h1>
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" />
          {t("print")}
        </button>
      </div>
      <p class="muted">{t(compass ? "sheet.legend" : "sheet.legend.plain")}</p>
      {sections.map(({ depth, cases }) => (
        <section key={depth}>
          <h2>{mateIn(depth)}</h2>
          {(symmetries < DIAGRAMS_A_ROW ? [cases.flat()] : cases).map((positions) => (
            <Diagrams key={positions[0]} positions={positions} />
          ))}
        </section>
      ))}
    </div>
  );
}
