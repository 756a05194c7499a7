import { type Signal, useComputed } from "@preact/signals";
import type { AtlasScreenSection } from "tsume-bridge";
import { pageAddress } from "../puzzle";
import { t } from "../text";
import { Diagrams } from "./Diagrams";
import { useNearScreen } from "./useNearScreen";

const CASES_A_BATCH = 12;
const MOST_DRAWN_AT_ONCE = 48;

/** The first position of each ticked case. */
export type Ticks = Signal<string[]>;

type Props = { section: AtlasScreenSection; ticks: Ticks };

function Tick({ name, position, ticks }: { name: string; position: string; ticks: Ticks }) {
  const ticked = useComputed(() => ticks.value.includes(position)).value;
  return (
    <label>
      <input
        type="checkbox"
        checked={ticked}
        onChange={() => {
          ticks.value = ticked ? ticks.value.filter((other) => other !== position) : [...ticks.value, position];
        }}
      />
      {name}
    </label>
  );
}

/** A browser checks each watched element in every frame, so only the cases of a batch near the screen are watched. */
function Batch({ section: { depth, cases, firstCase }, ticks, from, lazy }: Props & { from: number; lazy: boolean }) {
  const { ref, near } = useNearScreen(lazy);
  const batch = cases.slice(from, from + CASES_A_BATCH);
  return (
    <div ref={ref} class={lazy ? "ut-batch ut-lazy" : "ut-batch"} style={{ "--ut-count": batch.length }}>
      {batch.map((positions, index) => {
        const [first = ""] = positions;
        const name = t("caseName", { name: `${depth}-${firstCase + from + index}` });
        return (
          <div key={first} class="card ut-case">
            {depth > 0 && (
              <div class="ut-heading">
                <Tick name={name} position={first} ticks={ticks} />
                <a href={pageAddress("drill", { cases: first })} aria-label={`${t("drillCase")}: ${name}`}>
                  {t("drillCase")}
                </a>
              </div>
            )}
            <Diagrams positions={positions} drawing={lazy ? (near ? "watched" : "far") : "always"} />
          </div>
        );
      })}
    </div>
  );
}

export function CaseCards(props: Props) {
  const { cases } = props.section;
  const lazy = cases.flat().length > MOST_DRAWN_AT_ONCE;
  const batches = Array.from({ length: Math.ceil(cases.length / CASES_A_BATCH) }, (_, index) => (
    <Batch key={index} from={index * CASES_A_BATCH} lazy={lazy} {...props} />
  ));
  return <div class="ut-cases">{batches}</div>;
}
