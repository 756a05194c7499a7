import { useState } from "preact/hooks";
import type { BoardView } from "tsume-bridge";
import { useWindowEvent } from "../../shell/hooks";
import { reducedMotion } from "../../shell/settings";

/** As a board opens, large arrows sweep across it once, the way that its tiles will slide. A tap clears them away. */
export function SlideCue({ sliding }: Pick<BoardView, "sliding">) {
  const [over, setOver] = useState(false);
  useWindowEvent("pointerdown", () => setOver(true));
  if (!sliding || over || reducedMotion.value) return null;
  return (
    <div class="slide-cue" data-vertical={sliding.vertical} onAnimationEnd={() => setOver(true)}>
      {[...new Set(sliding.pulls)].map((pull) => (
        <svg key={pull} viewBox="-12 -12 24 24" style={`--pull:${pull}`} aria-hidden="true">
          <path
            d="M-10-3.5H0V-9l10 9L0 9V3.5h-10z"
            transform={`rotate(${(sliding.vertical ? 180 : 90) - 90 * pull})`}
          />
        </svg>
      ))}
    </div>
  );
}
