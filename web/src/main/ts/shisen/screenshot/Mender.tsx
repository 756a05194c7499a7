import { useLayoutEffect, useState } from "preact/hooks";
import type { ReadingView } from "tsume-bridge";
import { announce } from "../../shell/announce";
import { Button } from "../../shell/Button";
import { useGameKeys } from "../../shell/hooks";
import { IconButton } from "../../shell/Icon";
import { Segmented } from "../../shell/Segmented";
import type { Undo } from "../coach/useUndo";
import { t as gameText } from "../text";
import { Overlay } from "./Overlay";
import { describeCell, type ReadCell, t } from "./text";
import type { Correction } from "./useReading";

interface Props {
  image: HTMLImageElement;
  view: ReadingView;
  undo: Undo;
  onMend(correction: Correction): void;
  onFrame(): void;
}

/** What was read, and the tools that correct it. */
export function Mender({ image, view, undo, onMend, onFrame }: Props) {
  const [chosen, setChosen] = useState<{ cell: string; whole: boolean; pairing: boolean }>();
  const [zoomed, setZoomed] = useState(false);
  const selected = view.cells.find(({ cell }) => cell === chosen?.cell);
  const unsure = view.cells.filter((cell) => cell.unsure);
  const choose = (cell?: ReadCell) => setChosen(cell && { cell: cell.cell, whole: false, pairing: false });

  useLayoutEffect(() => selected && announce(describeCell(selected)), [selected && describeCell(selected)]);
  useGameKeys((event) => event.key === "Escape" && choose());

  function mend(how: Correction["mend"], other?: string) {
    if (!chosen) return;
    onMend({ mend: how, cell: chosen.cell, whole: chosen.whole, ...(other && { other }) });
    setChosen({ ...chosen, pairing: false });
  }

  function tap(cell: ReadCell) {
    if (cell === selected) choose();
    else if (chosen?.pairing) mend("same", cell.cell);
    else choose(cell);
  }

  function nextDoubt() {
    choose(view.cells.slice(selected ? view.cells.indexOf(selected) + 1 : 0).find((cell) => cell.unsure) ?? unsure[0]);
  }

  return (
    <div class="shot-mender">
      <div class="row">
        <Button label={t("frame")} onClick={onFrame} />
        <IconButton rapid icon="undo" label={gameText("undo")} disabled={!undo.canUndo} onClick={undo.undo} />
        <IconButton rapid icon="redo" label={gameText("redo")} disabled={!undo.canRedo} onClick={undo.redo} />
        <IconButton
          icon={zoomed ? "minus" : "plus"}
          label={t(zoomed ? "zoomOut" : "zoomIn")}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
      <Overlay image={image} view={view} selected={selected} zoomed={zoomed} onTap={tap} />
      <div class="card shot-tools" data-open={selected !== undefined}>
        <div class="row">
          <p>{selected ? describeCell(selected) : t("mend.about")}</p>
          {unsure.length > 0 && <Button label={t("mend.next")} data-rapid onClick={nextDoubt} />}
          {selected && <IconButton icon="close" label={t("mend.done")} onClick={() => choose()} />}
        </div>
        {selected && chosen && (
          <>
            {selected.copies > 1 && (
              <Segmented
                legend={t("mend.scope")}
                options={["one", "all"]}
                value={chosen.whole ? "all" : "one"}
                label={(scope) => t(scope === "all" ? "mend.all" : "mend.one", { copies: selected.copies })}
                onChange={(scope) => setChosen({ ...chosen, whole: scope === "all" })}
              />
            )}
            <div class="row choices">
              <Button
                label={t("mend.same")}
                primary={chosen.pairing}
                aria-pressed={chosen.pairing}
                onClick={() => setChosen({ ...chosen, pairing: !chosen.pairing })}
              />
              {(["own", "wall", "empty", "confirm"] as const).map((how) => (
                <Button key={how} label={t(`mend.${how}`)} onClick={() => mend(how)} />
              ))}
            </div>
            <p class="muted" role="status">
              {chosen.pairing && t("mend.pairing")}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
