import "./speed.css";
import type { SpeedScreenPercent, SpeedScreenReport, SpeedScreenRow } from "tsume-bridge";
import { speed } from "../../bridge/speed";
import { LinkButton } from "../../shell/Button";
import { Figures } from "../../shell/Figures";
import { usePageState } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { RecordsFrame } from "../records/RecordsFrame";
import { t as gameText } from "../text";
import { LinkSign } from "./LinkSign";
import { drillAddress, formatSeconds, t } from "./text";

/** The scale runs from a third of the average to three times it. */
const WIDEST_RATIO = 3;

const ratio = (percent: number) => (percent / 100).toFixed(1);

function place(percent: number): string {
  const fromMiddle = Math.log(percent / 100) / Math.log(WIDEST_RATIO);
  return `${50 + 48 * Math.min(Math.max(fromMiddle, -1), 1)}%`;
}

function Range({ likely, least, most }: SpeedScreenPercent) {
  const label = t("range", { least: ratio(least), most: ratio(most) });
  return (
    <svg class="speed-range" height="16" role="img" aria-label={label}>
      <line class="speed-axis" x2="100%" y1="8" y2="8" />
      <line class="speed-average" x1="50%" x2="50%" y2="16" />
      <line class="speed-doubt" x1={place(least)} x2={place(most)} y1="8" y2="8" />
      <circle cx={place(likely)} cy="8" r="5" />
    </svg>
  );
}

function Row({ row: { type, finds, slowness }, slowest }: { row: SpeedScreenRow; slowest: boolean }) {
  const name = t(`link.${type}`);
  return (
    <li data-link={type} data-slowest={slowest}>
      <LinkSign type={type} />
      <div>
        <p>
          <b>{name}</b>
          {slowness && <b>×{ratio(slowness.likely)}</b>}
        </p>
        {slowness && <Range {...slowness} />}
        <small class="muted">{t(slowness ? "finds" : "finds.few", { finds })}</small>
      </div>
      <LinkButton label={t("drill")} aria-label={t("drill.of", { name })} href={drillAddress(`link=${type}`)} />
    </li>
  );
}

function verdict({ gamesWanted, slowest, rows }: SpeedScreenReport): string {
  if (gamesWanted > 0) return t("verdict.few", { games: gamesWanted });
  const slowness = rows.find(({ type }) => type === slowest)?.slowness;
  if (!slowest || !slowness) return t("verdict.even");
  return t("verdict.slow", { name: t(`link.${slowest}`), ratio: ratio(slowness.likely) });
}

export function SpeedPage() {
  const [{ games }, change] = usePageState();
  const recent = games === "recent";
  const report = speed.useStored("speed", "report", { recent });
  const { recentGames, slowest } = report;
  return (
    <RecordsFrame title={gameText("speed")}>
      <div class="card stack">
        <p role="status" data-verdict>
          {verdict(report)}
        </p>
        {slowest && (
          <LinkButton label={t("drill.slowest")} icon="play" primary href={drillAddress(`link=${slowest}`)} />
        )}
        {report.gamesWanted > 0 && <LinkButton label={t("play")} icon="play" primary href="#/shisen" />}
      </div>
      {recentGames !== null && (
        <Segmented
          legend={t("span")}
          options={["all", "recent"] as const}
          value={recent ? "recent" : "all"}
          label={(span) => t(`span.${span}`, { games: recentGames })}
          onChange={(span) => change({ games: span })}
        />
      )}
      {report.games > 0 && (
        <Figures
          items={[
            [t("games"), report.games],
            [t("pairs"), report.pairs],
            [t("perPair"), formatSeconds(report.millisPerPair)],
          ]}
        />
      )}
      <ul class="speed-rows">
        {report.rows.map((row) => (
          <Row key={row.type} row={row} slowest={row.type === slowest} />
        ))}
      </ul>
      {report.gamesWanted === 0 && <p class="muted">{t("about.scale")}</p>}
      <p class="muted">{t("about.types", { cells: report.farCells })}</p>
    </RecordsFrame>
  );
}
