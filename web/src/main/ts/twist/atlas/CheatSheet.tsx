import { useState } from "preact/hooks";
import { send } from "../../bridge/twist";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { useKeptScroll } from "../keptScroll";
import { mateIn, t } from "../text";
import { type Cases, Diagrams } from "./Diagrams";

export function CheatSheet() {
  useTitle(t("sheet"));
  useKeptScroll();
  const [depths] = useState(() => [1, 2].map((depth) => send<Cases>("twist-study", "cases", { depth })));
  return (
    <div class="page ut-wide ut-sheet">
      <div class="ut-heading">
        <h1>{t("sheet.title")}</h1>
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" />
          {t("print")}
        </button>
      </div>
      <p class="muted">{t("sheet.legend")}</p>
      {depths.map(({ depth, cases }) => (
        <section key={depth}>
          <h2>{mateIn(depth)}</h2>
          {cases.map((positions) => (
            <Diagrams key={positions[0]} positions={positions} />
          ))}
        </section>
      ))}
    </div>
  );
}
