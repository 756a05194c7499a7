import { useState } from "preact/hooks";
import type { Tempo } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { TempoFields } from "../tempo/TempoFields";
import { t } from "../text";

/** Chooses between the fewest turns and the least time. `onChosen` gets no times for counting turns. */
export function Measure({ timed, tempo, onChosen }: { timed: boolean; tempo: Tempo; onChosen(times?: Tempo): void }) {
  const [open, setOpen] = useState(false);
  const unit = t(timed ? "unit.seconds" : "unit.turns");
  function choose(times?: Tempo) {
    onChosen(times);
    setOpen(false);
  }
  return (
    <>
      <Button
        label={unit}
        aria-haspopup="dialog"
        data-timed={timed}
        aria-label={`${t("tempo")}: ${unit}`}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("tempo")} onClose={() => setOpen(false)}>
          <TempoFields tempo={tempo} label={t("tempo.use")} onStated={choose} />
          <Button label={t("tempo.drop")} onClick={() => choose()} />
        </Dialog>
      )}
    </>
  );
}
