import "./atlas.css";
import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { trySend } from "../../bridge/send";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { describeProblem } from "../../shell/text";
import { DEPTHS } from "../figure";
import { count, mateIn, t } from "../text";
import { CaseCards } from "./CaseCards";
import type { Cases } from "./Diagrams";
import { DistanceChart } from "./DistanceChart";

const GREATEST = DEPTHS.length;
const FEATURED = [1, 2, GREATEST];
const LONGEST_SHORT_SOLUTION = 2;

function Depth({ depth, cases, picked }: Cases & { picked: Signal<string[]> }) {
  function pick(position: string, wanted: boolean) {
    picked.value = wanted ? [...picked.peek(), position] : picked.peek().filter((other) => other !== position);
  }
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
          <a class="button" href={`#/utsuro/drill?depth=${depth}`}>
            {t("drillAll")}
          </a>
        )}
      </div>
      <CaseCards depth={depth} cases={cases} onPicked={pick} />
    </section>
  );
}

/** Alone in reading the picks, so that a pick does not redraw thousands of diagrams. */
function DrillPicked({ picked }: { picked: Signal<string[]> }) {
  if (picked.value.length === 0) return null;
  return (
    <a class="button primary ut-picked" href={`#/utsuro/drill?cases=${picked.value}`}>
      {t("drillPicked", { n: picked.value.length })}
    </a>
  );
}

function Atlas({ depths, chosen }: { depths: Cases[]; chosen: number | undefined }) {
  useTitle(t("tab.atlas"));
  const picked = useSignal<string[]>([]);
  return (
    <div class="page stack ut-wide">
      <div class="ut-heading">
        <h1>{t("tab.atlas")}</h1>
        <a class="button" href="#/utsuro/sheet">
          <Icon name="print" />
          {t("sheet")}
        </a>
      </div>
      <DistanceChart chosen={chosen} />
      <p class="muted">{t("atlas.how")}</p>
      {depths.map((cases) => (
        <Depth key={cases.depth} {...cases} picked={picked} />
      ))}
      <DrillPicked picked={picked} />
    </div>
  );
}

export function AtlasPage({ params }: { params: Record<string, string> }) {
  const [replies] = useState(() =>
    (params.depth === undefined ? FEATURED : [params.depth]).map((depth) =>
      trySend<Cases>("utsuro-study", "cases", { depth }),
    ),
  );
  const problem = replies[0]?.problem;
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn="#/utsuro/atlas" />;
  const depths = replies.flatMap(({ view }) => view ?? []);
  return <Atlas depths={depths} chosen={params.depth === undefined ? undefined : depths[0]?.depth} />;
}
