import "./speed.css";
import type { PairTime } from "tsume-bridge";
import { formatSeconds, t } from "./text";

/** A bar is narrower than a finger, so a tap this near a stall opens it. */
const SNAP_PIXELS = 14;
const LEAST_SCALE_MILLIS = 1000;

export const isStall = ({ open }: PairTime) => open.length > 0;

interface Props {
  times: PairTime[];
  /** The frame that is shown. */
  frame: number;
  onPick(frame: number): void;
}

/** A bar for the time of each pair. The review's slider and its button for stalls do the same for the keyboard. */
export function PaceChart({ times, frame, onPick }: Props) {
  const longest = Math.max(LEAST_SCALE_MILLIS, ...times.map(({ millis }) => millis));

  function pick({ currentTarget, clientX, buttons, type }: PointerEvent) {
    if (buttons !== 1) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distance = (time: PairTime) =>
      Math.abs(left + (width * (times.indexOf(time) + 0.5)) / times.length - clientX);
    const near = [...times].sort((a, b) => distance(a) - distance(b));
    const stall = near.find((time) => type === "pointerdown" && isStall(time) && distance(time) < SNAP_PIXELS);
    onPick((stall ?? near[0])?.frame ?? frame);
  }

  return (
    <div class="pace" role="img" aria-label={t("pace.label", { longest: formatSeconds(longest) })}>
      <div class="pace-scale">
        <span>{formatSeconds(longest)}</span>
        <span>0</span>
      </div>
      <div class="pace-bars" data-rapid onPointerDown={pick} onPointerMove={pick}>
        {times.map((time) => (
          <span
            key={time.frame}
            style={`--share:${time.millis / longest}`}
            data-stall={isStall(time)}
            data-hinted={time.hinted}
            data-current={time.frame === frame}
          />
        ))}
      </div>
    </div>
  );
}

export function describeTime({ millis, hinted }: PairTime): string {
  return hinted ? t("pace.hinted", { time: formatSeconds(millis) }) : formatSeconds(millis);
}

/** How many pairs of each type were open. A line never breaks between a type and its count. */
export function describeOpen({ open }: PairTime): string {
  const types = open.map(({ type }) => type);
  const counted = [...new Set(types)].map(
    (type) => `${t(`link.${type}`)} ${types.filter((one) => one === type).length}`,
  );
  return counted.map((text) => text.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}
