import { pageAddress, puzzle } from "../puzzle";
import { count, t } from "../text";

export function DistanceChart({ chosen }: { chosen: number | undefined }) {
  const most = Math.max(...puzzle().counts);
  return (
    <nav class="card" aria-label={t("atlas.chart")}>
      <p class="muted">{t("atlas.chart")}</p>
      <div class="ut-census">
        {puzzle().counts.map((positions, depth) => (
          <a
            key={depth}
            href={pageAddress("atlas", `depth=${depth}`)}
            aria-current={depth === chosen ? "page" : undefined}
            aria-label={`${t("options.depthLabel", { n: depth })}: ${t("positionCount", { n: count(positions) })}`}
          >
            <small>{count(positions)}</small>
            <i style={{ height: `${2 + (100 * positions) / most}px` }} />
            <b>{depth}</b>
          </a>
        ))}
      </div>
    </nav>
  );
}
