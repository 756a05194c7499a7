import type { ProgressViewBests } from "tsume-bridge";
import { Section } from "../parts/Page";
import { LatestTimes, TimeFigures } from "../play/figures";
import { MODES } from "../play/modes";
import { depthLabel } from "../play/options";
import { linkAddress } from "../puzzle";
import { count, t } from "../text";

function Category({ bests }: { bests: ProgressViewBests }) {
  const [name, detail] = MODES[bests.mode].category?.(bests) ?? [depthLabel(bests.options)];
  return (
    <div class="ut-column">
      <div class="ut-bar">
        <span>
          <a href={linkAddress(bests)}>{name}</a> <span class="muted">{detail}</span>
        </span>
        {!bests.times && <strong>{count(bests.longestStreak)}</strong>}
      </div>
      {bests.times && <TimeFigures times={bests.times} />}
      {bests.times && <LatestTimes times={bests.times} />}
    </div>
  );
}

export function Records({ records }: { records: ProgressViewBests[] }) {
  if (records.length === 0) return null;
  return (
    <Section title={t(records[0]?.times ? "records.times" : "records.streaks")} data-records>
      {records.map((bests) => (
        <Category key={linkAddress(bests)} bests={bests} />
      ))}
    </Section>
  );
}
