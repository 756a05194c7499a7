import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { Crop } from "./Crop";
import { edgesOf } from "./image";
import { arrowStep } from "./keys";
import { describeCell, type ReadCell, t } from "./text";

interface Props {
  image: HTMLImageElement;
  view: ReadingView;
  selected: ReadCell | undefined;
  /** Makes each cell large enough for a finger, and the board scroll. */
  zoomed: boolean;
  onTap(cell: ReadCell): void;
}

/** The board's part of the screenshot, with a button over each cell that says what it was read as. */
export function Overlay({ image, view, selected, zoomed, onTap }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  const edges = edgesOf(view.box);
  const shape = (edges[2] - edges[0]) / (edges[3] - edges[1]);
  const tabStop = selected ?? view.cells[0];
  const buttonAt = (index: number) => grid.current?.querySelectorAll("button")[index];

  useLayoutEffect(() => {
    if (selected) buttonAt(view.cells.indexOf(selected))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [selected?.cell, zoomed]);

  function step(event: KeyboardEvent, index: number) {
    const [across = 0, down = 0] = arrowStep(event) ?? [];
    const column = (index % view.width) + across;
    if (column >= 0 && column < view.width) buttonAt(index + across + down * view.width)?.focus();
  }

  return (
    <div class="shot-scroll">
      <fieldset
        ref={grid}
        class="shot-overlay"
        aria-label={t("overlay")}
        data-zoomed={zoomed}
        style={{ "--columns": view.width, "--rows": view.height, "--shape": shape }}
      >
        <Crop image={image} edges={edges} />
        {view.cells.map((cell, index) => (
          <button
            key={cell.cell}
            type="button"
            tabIndex={cell === tabStop ? 0 : -1}
            aria-label={describeCell(cell)}
            aria-pressed={cell === selected}
            data-read={cell.cell}
            data-role={cell.role}
            data-unsure={cell.unsure}
            data-alike={selected?.role === "tile" && selected.kind === cell.kind}
            onClick={() => onTap(cell)}
            onKeyDown={(event) => step(event, index)}
          >
            <span>
              {cell.role === "tile" && cell.kind}
              {cell.unsure && "?"}
            </span>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
