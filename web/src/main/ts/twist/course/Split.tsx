import type { SplitView } from "tsume-bridge";
import { seconds } from "../text";
import { t } from "./text";

/** A solve's time as one bar, with its three parts named below. */
export function Split({ split }: { split: SplitView }) {
  const parts = [
    ["looking", split.lookingMillis],
    ["turning", split.turningMillis],
    ["wasted", split.wastedMillis],
  ] as const;
  return (
    <div class="ut-split">
      <div aria-hidden="true">
        {parts.map(([part, millis]) => (
          <span key={part} data-spent={part} style={{ flexGrow: millis }} />
        ))}
      </div>
      <dl>
        {parts.map(([part, millis]) => (
          <div key={part} data-spent={part}>
            <dt>{t(part)}</dt>
            <dd>{t("seconds", { n: seconds(millis) })}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
