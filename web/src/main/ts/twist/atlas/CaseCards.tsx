import { type Signal, useComputed } from "@preact/signals";
import type { AtlasScreenSection } from "tsume-bridge";
import { Check } from "../parts/inputs";
import { pageAddress } from "../puzzle";
import { t } from "../text";
import { Diagrams } from "./Diagrams";
import { useNearScreen } from "./useNearScreen";

const CASES_A_BATCH = 12;
const MOST_DRAWN_AT_ONCE = 48;

/** `ticks` has the first position of each ticked case. */
export type CasesProps = { section: AtlasScreenSection; ticks: Signal<string[]> };

function CaseHead({ name, position, ticks }: { name: string; position: string; ticks: Signal<string[]> }) {
  const ticked = useComputed(() => ticks.value.includes(position)).value;
  function tick(on: boolean) {
    ticks.value = on ? [...ticks.value, position] : ticks.value.filter((other) => other !== position);
  }
  return (
    <div class="ut-bar">
      <Check label={name} checked={ticked} onChange={tick} />
      <a href={pageAddress("drill", { cases: position })} aria-label={`${t("drillCase")}: ${name}`}>
        {t("drillCase")}
      </a>
    </div>
  );
}

/** A browser checks each watched element in every frame, so only the cases of a batch near the screen are watched. */
function Batch({ section, ticks, from, lazy }: CasesProps & { from: number; lazy: boolean }) {
  const { ref, near } = useNearScreen(lazy);
  const batch = section.cases.slice(from, from + CASES_A_BATCH);
  return (
    <div ref={ref} class={lazy ? "ut-batch ut-lazy" : "ut-batch"} style={{ "--ut-count": batch.length }}>
      {batch.map((positions, index) => {
        const [first = ""] = positions;
        const name = t("caseName", { name: `${section.depth}-${section.firstCase + from + index}` });
        return (
          <div key={first} class="card ut-case">
            {section.depth > 0 && <CaseHead name={name} position={first} ticks={ticks} />}
            <Diagrams positions={positions} drawing={lazy ? (near ? "watched" : "far") : "always"} />
          </div>
        );
      })}
    </div>
  );
}

export function CaseCards(props: CasesProps) {
  const { cases } = props.section;
  const lazy = cases.flat().length > MOST_DRAWN_AT_ONCE;
  const batches = Array.from({ length: Math.ceil(cases.length / CASES_A_BATCH) }, (_, index) => (
    <Batch key={index} from={index * CASES_A_BATCH} lazy={lazy} {...props} />
  ));
  return <div class="ut-cases">{batches}</div>;
}
