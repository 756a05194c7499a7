import { useRef } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import type { Changes, PageState } from "../../shell/pageState";
import { Crop } from "./Crop";
import { type Edges, edgesOf, wholeOf } from "./image";
import { arrowStep } from "./keys";
import { t } from "./text";
import type { Hints } from "./useReading";

const SMALLEST_PIXELS = 16;
/** Which of the four edges each grip moves. */
const GRIPS = { whole: [0, 1, 2, 3], topLeft: [0, 1], bottomRight: [2, 3] };
type Grip = keyof typeof GRIPS;

/** The frame stays inside the image, and the right way round. */
function moved(edges: Edges, grip: Grip, by: [number, number], whole: Edges): Edges {
  const steps = by.map((step, axis) => {
    const [near = 0, far = 0, end = 0] = [edges[axis], edges[axis + 2], whole[axis + 2]];
    const least = grip === "bottomRight" ? near + SMALLEST_PIXELS - far : -near;
    const most = grip === "topLeft" ? far - SMALLEST_PIXELS - near : end - far;
    return Math.round(Math.max(least, Math.min(most, step)));
  });
  return edges.map((edge, side) => edge + (GRIPS[grip].includes(side) ? (steps[side % 2] ?? 0) : 0)) as Edges;
}

interface Props {
  image: HTMLImageElement;
  /** The last reading, if there was one. */
  view: ReadingView | undefined;
  /** Its `frame`, and the `columns` and `rows` that were typed. */
  state: PageState;
  busy: boolean;
  onChange(changes: Changes): void;
  onRead(hints: Hints): void;
  onCancel(): void;
}

/** The whole screenshot, with a frame to put round its board. */
export function Framing({ image, view, state, busy, onChange, onRead, onCancel }: Props) {
  const area = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: PointerEvent; edges: Edges }>(null);
  const whole = wholeOf(image);
  const [, , width, height] = whole;
  const middle = [width / 8, height / 8, (width * 7) / 8, (height * 7) / 8].map(Math.round).join();
  const edges = edgesOf(state.frame ?? middle);
  const [left, top, right, bottom] = edges;
  // The counts of the last reading say nothing about another frame.
  const found = state.frame === view?.box ? view : undefined;
  const counts = { columns: state.columns ?? found?.width, rows: state.rows ?? found?.height };
  const counted = Boolean(counts.columns && counts.rows);

  const grip = (name: Grip) => ({
    type: "button" as const,
    "aria-label": t(`frame.${name}`),
    "data-grip": name,
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { from: event, edges };
    },
    onPointerMove(event: PointerEvent & { currentTarget: Element }) {
      if (!drag.current || !area.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const { from, edges: before } = drag.current;
      const scale = width / area.current.clientWidth;
      const by: [number, number] = [(event.clientX - from.clientX) * scale, (event.clientY - from.clientY) * scale];
      onChange({ frame: moved(before, name, by, whole).join() });
    },
    onKeyDown(event: KeyboardEvent) {
      const step = arrowStep(event, event.shiftKey ? 20 : 2);
      if (step) onChange({ frame: moved(edges, name, step, whole).join() });
    },
  });

  const share = (pixels: number, of: number) => `${(100 * pixels) / of}%`;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onRead({ box: edges.join(), ...(counted && { board: `${counts.columns}x${counts.rows}` }) });
      }}
    >
      <p class="muted">{t("frame.about")}</p>
      <div ref={area} class="shot-framing" style={{ "--shape": width / height }} data-rapid>
        <Crop image={image} edges={whole} />
        <div
          class="shot-frame"
          data-counted={counted}
          style={{
            inset: `${share(top, height)} ${share(width - right, width)} ${share(height - bottom, height)} ${share(left, width)}`,
            "--columns": counts.columns,
            "--rows": counts.rows,
          }}
        >
          {(["whole", "topLeft", "bottomRight"] as const).map((name) => (
            <button key={name} {...grip(name)} />
          ))}
        </div>
      </div>
      <div class="row shot-counts">
        {(["columns", "rows"] as const).map((side) => (
          <label key={side}>
            {t(side)}
            <input
              type="number"
              min={1}
              max={side === "columns" ? view?.maxWidth : view?.maxHeight}
              required={Boolean(counts.columns || counts.rows)}
              placeholder={t("frame.auto")}
              value={counts[side] ?? ""}
              onInput={({ currentTarget }) => onChange({ ...counts, [side]: currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <Button type="submit" label={t("frame.read")} primary disabled={busy} />
        {view && <Button label={t("cancel")} onClick={onCancel} />}
      </div>
    </form>
  );
}
