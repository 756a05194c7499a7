import { useState } from "preact/hooks";
import type { TempoView } from "tsume-bridge";
import { Dialog } from "../../shell/Dialog";
import { TempoFields } from "../tempo/TempoFields";
import { t } from "../text";

interface Props {
  timed: boolean;
  tempo: TempoView;
  /** No times means counting turns. */
  onChosen(times?: TempoView): void;
}

/** Chooses between the fewest turns and the least time. */
export function Measure({ timed, tempo, onChosen }: Props) {
  const [open, setOpen] = useState(false);
  const unit = t(timed ? "unit.seconds" : "unit.turns");
  function choose(times?: TempoView) {
    onChosen(times);
    setOpen(false);
  }
  return (
    <>
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        data-timed={timed}
        aria-label={`${t("tempo")}: ${unit}`}
        onClick={() => setOpen(true)}
      >
        {unit}
      </button>
      {open && (
        <Dialog title={t("tempo")} onClose={() => setOpen(false)}>
          <TempoFields tempo={tempo} label={t("tempo.use")} onStated={choose} />
          <button type="button" class="button" onClick={() => choose()}>
            {t("tempo.drop")}
          </button>
        </Dialog>
      )}
    </>
  );
}
