import "./race.css";
import type { RaceView } from "tsume-bridge";
import { formatTime, t } from "../text";

/** How far each of the two has got. */
export function RaceTrack({
  race,
  tilesLeft,
  ghostTilesLeft,
}: {
  race: RaceView;
  tilesLeft: number;
  ghostTilesLeft: number;
}) {
  const lanes = [
    ["you", tilesLeft],
    ["ghost", ghostTilesLeft],
  ] as const;
  return (
    <div class="race-track">
      {lanes.map(([who, left]) => (
        <div key={who} data-lane={who}>
          <span>{t(`race.${who}`)}</span>
          <progress aria-hidden="true" max={race.tiles} value={race.tiles - left} />
          <b>{left === 0 && who === "ghost" ? formatTime(race.ghost.total) : left}</b>
        </div>
      ))}
    </div>
  );
}

/** Who won, once the game is over. */
export function describeRace(race: RaceView | null): string {
  if (!race?.outcome) return "";
  const time = formatTime(race.ghost.total);
  return race.margin === null
    ? t("race.unfinished", { time })
    : t(`race.${race.outcome}`, { time, margin: formatTime(race.margin) });
}
