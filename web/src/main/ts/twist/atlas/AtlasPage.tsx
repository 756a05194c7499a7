import "./atlas.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { trySend } from "../../bridge/twist";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { useDraft } from "../../shell/pageState";
import { describeProblem } from "../../shell/text";
import { useKeptScroll } from "../keptScroll";
import { depths, pageAddress } from "../puzzle";
import { count, mateIn, t } from "../text";
import { CaseCards, type Ticks } from "./CaseCards";
import type { Cases } from "./Diagrams";
import { DistanceChart } from "./DistanceChart";

const GREATEST = depths().length;
const FEATURED = [1, 2, GREATEST];
const LONGEST_SHORT_SOLUTION = 2;

function Depth({ depth, cases, ticks }: Cases & { ticks: Ticks }) {
  return (
    <section class={depth > LONGEST_SHORT_SOLUTION ? "ut-depth ut-long" : "ut-depth"}>
      <div class="ut-heading">
        <div>
          <h2>{depth === GREATEST ? t("atlas.worst", { n: depth }) : mateIn(depth)}</h2>
          <p class="muted">
            {t("atlas.counts", { positions: count(cases.flat().length), cases: count(cases.length) })}
          </p>
        </div>
        {depth > 0 && (
          <a class="button" href={pageAddress("drill", `depth=${depth}`)}>
            {t("drillAll")}
          </a>
        )}
      </div>
      <CaseCards depth={depth} cases={cases} ticks={ticks} />
    </section>
  );
}

function DrillTicked({ ticked, onClear }: { ticked: string[]; onClear(): void }) {
  if (ticked.length === 0) return null;
  return (
    <div class="ut-picked">
      <a class="button primary" href={pageAddress("drill", `cases=${ticked}`)}>
        {t("drillPicked", { n: ticked.length })}
      </a>
      <button type="button" class="button" onClick={onClear}>
        {t("clear")}
      </button>
    </div>
  );
}

function Atlas({ depths, chosen }: { depths: Cases[]; chosen: number | undefined }) {
  useTitle(t("tab.atlas"));
  useKeptScroll();
  // A draft, and no part of the address, so that the ticks of several distances make one drill.
  const [{ cases: kept }, keep] = useDraft("utsuro/atlas/ticked");
  const ticks = useSignal(kept ? kept.split(",") : []);
  useSignalEffect(() => keep({ cases: ticks.value.join() || undefined }));
  // The same nodes each time, so that a tick does not redraw thousands of diagrams.
  const sections = useMemo(() => depths.map((cases) => <Depth key={cases.depth} {...cases} ticks={ticks} />), [depths]);
  return (
    <div class="page stack ut-wide">
      <div class="ut-heading">
        <h1>{t("tab.atlas")}</h1>
        <a class="button" href={pageAddress("sheet")}>
          <Icon name="print" />
          {t("sheet")}
        </a>
      </div>
      <DistanceChart chosen={chosen} />
      <p class="muted">{t("atlas.how")}</p>
      {sections}
      <DrillTicked
        ticked={ticks.value}
        onClear={() => {
          ticks.value = [];
        }}
      />
    </div>
  );
}

export function AtlasPage({ params }: { params: Record<string, string> }) {
  const [replies] = useState(() =>
    (params.depth === undefined ? FEATURED : [params.depth]).map((depth) =>
      trySend<Cases>("twist-study", "cases", { depth }),
    ),
  );
  const problem = replies[0]?.problem;
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn={pageAddress("atlas")} />;
  const depths = replies.flatMap(({ view }) => view ?? []);
  return <Atlas depths={depths} chosen={params.depth === undefined ? undefined : depths[0]?.depth} />;
}
