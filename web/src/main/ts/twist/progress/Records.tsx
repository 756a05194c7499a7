import type { ProgressViewBests } from "tsume-bridge";
import { Figures } from "../Figures";
import { LatestTimes, timeFigures } from "../play/figures";
import { MODES } from "../play/modes";
import { addressOf, depthLabel } from "../play/options";
import { count, t } from "../text";

function Category({ bests }: { bests: ProgressViewBests }) {
  const [name, detail] = MODES[bests.mode].category?.(bests) ?? [depthLabel(bests.options)];
  return (
    <span>
      <a href={addressOf(bests)}>{name}</a> <span class="muted">{detail}</span>
    </span>
  );
}

export function Records({ records }: { records: ProgressViewBests[] }) {
  if (records.length === 0) return null;
  return (
    <section class="card stack" data-records>
      <h2>{t(records[0]?.times ? "records.times" : "records.streaks")}</h2>
      {records.map((bests) =>
        bests.times ? (
          <div key={addressOf(bests)} class="ut-category">
            <Category bests={bests} />
            <Figures items={timeFigures(bests.times)} />
            <LatestTimes times={bests.times} />
          </div>
        ) : (
          <p key={addressOf(bests)} class="ut-heading">
            <Category bests={bests} />
            <strong>{count(bests.longestStreak)}</strong>
          </p>
        ),
      )}
    </section>
  );
}
