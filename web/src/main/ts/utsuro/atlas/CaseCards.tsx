import { t } from "../text";
import { type Cases, Diagrams } from "./Diagrams";
import { useNearScreen } from "./useNearScreen";

const CASES_A_BATCH = 12;

type Props = Cases & { onPicked(position: string, wanted: boolean): void };

/** A browser checks each watched element in every frame, so only the cases of a batch near the screen are watched. */
function Batch({ depth, cases, onPicked, from }: Props & { from: number }) {
  const lazy = cases.length > CASES_A_BATCH;
  const { ref, near } = useNearScreen(lazy);
  const batch = cases.slice(from, from + CASES_A_BATCH);
  return (
    <div ref={ref} class={lazy ? "ut-batch ut-lazy" : "ut-batch"} style={{ "--ut-count": batch.length }}>
      {batch.map((positions, index) => {
        const [first = ""] = positions;
        const name = t("caseName", { name: `${depth}-${from + index + 1}` });
        return (
          <div key={first} class="card ut-case">
            {depth > 0 && (
              <div class="ut-heading">
                <label>
                  <input type="checkbox" onChange={(event) => onPicked(first, event.currentTarget.checked)} />
                  {name}
                </label>
                <a href={`#/utsuro/drill?cases=${first}`} aria-label={`${t("drillCase")}: ${name}`}>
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
  return Array.from({ length: Math.ceil(props.cases.length / CASES_A_BATCH) }, (_, index) => (
    <Batch key={index} from={index * CASES_A_BATCH} {...props} />
  ));
}
