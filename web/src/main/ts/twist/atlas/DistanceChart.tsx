import { pageAddress, puzzle } from "../puzzle";
import { count, t } from "../text";

/** What one row can hold on a phone. */
const MOST_BARS = 10;
const MOST_UNDER_A_BAR = 9999;

export function DistanceChart({ chosen }: { chosen: number | undefined }) {
  const { counts } = puzzle();
  const most = Math.max(...counts);
  const crowded = counts.length > MOST_BARS || most > MOST_UNDER_A_BAR;
  return (
    <nav class="card" aria-label={t("atlas.chart")}>
      <p class="muted">{t("atlas.chart")}</p>
      <div class={`ut-tiles ut-targets ut-census ${crowded ? "ut-crowded" : ""}`}>
        {counts.map((positions, depth) => (
          <a
            key={depth}
            href={pageAddress("atlas", { depth })}
            aria-current={depth === chosen ? "page" : undefined}
            aria-label={`${t("options.depthLabel", { n: depth })}: ${t("positionCount", { n: count(positions) })}`}
          >
            <small>{count(positions)}</small>
            <i style={{ "--ut-share": positions / most }} />
            <b>{depth}</b>
          </a>
        ))}
      </div>
    </nav>
  );
}
