import { useState } from "preact/hooks";
import { twist } from "../../bridge/twist";
import { Page, PrintButton } from "../parts/Page";
import { puzzle } from "../puzzle";
import { wordsFor } from "../speech";
import { mateIn, t, titleOf } from "../text";
import { Diagrams } from "./Diagrams";

/** Only a case that fills a row gets one to itself. */
const DIAGRAMS_A_ROW = 8;

export function CheatSheet() {
  const [{ paged, sections, symmetries }] = useState(() => twist.send("twist-atlas", "sheet"));
  const name = titleOf(puzzle());
  const compass = puzzle().turns.every(({ ring }) => wordsFor(`disc.${ring}`));
  return (
    <Page
      tab={t("sheet")}
      title={sections.length > 1 ? t("sheet.title", { name }) : `${name}: ${t("sheet")}`}
      action={<PrintButton primary />}
      class="ut-wide ut-sheet ut-atlas"
      data-paged={paged || undefined}
    >
      <p class="muted">{t(compass ? "sheet.legend" : "sheet.legend.plain")}</p>
      {sections.map(({ depth, cases }) => (
        <section key={depth}>
          <h2>{mateIn(depth)}</h2>
          {(symmetries < DIAGRAMS_A_ROW ? [cases.flat()] : cases).map((positions) => (
            <Diagrams key={positions[0]} positions={positions} />
          ))}
        </section>
      ))}
    </Page>
  );
}
