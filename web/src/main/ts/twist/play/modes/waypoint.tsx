import { Button } from "../../../shell/Button";
import { Picture } from "../../board/Picture";
import { PieceTray, PositionField, SlotButtons } from "../../board/PositionEntry";
import { usePositionEntry } from "../../board/usePositionEntry";
import { puzzle } from "../../puzzle";
import { t } from "../../text";
import { raceFigures } from "../figures";
import { depthLabel, Start } from "../options";
import type { FormProps, ModeView } from "./ModeView";

function Form({ chosen, choose, start }: FormProps) {
  const entry = usePositionEntry("edited" in chosen ? chosen : { position: chosen.via ?? "" }, (entered) =>
    choose({ ...entered, edited: 1 }),
  );
  return (
    <>
      <PieceTray entry={entry} />
      <div class="ut-frame ut-editor">
        <Picture position={entry.placed} arrows={entry.solution?.arrows} />
        <SlotButtons entry={entry} />
      </div>
      <PositionField entry={entry} />
      <div class="ut-actions">
        <Button label={t("options.spread")} onClick={() => entry.type(puzzle().waypoint ?? "")} />
        <Start start={start} options={entry.solution && { via: entry.solution.position }} />
      </div>
    </>
  );
}

export const waypoint: ModeView = {
  options: { label: () => t("change"), title: () => t("options.waypoint"), Form },
  figures: (view) => raceFigures(view, false),
  headline: ({ status, waypointAhead }) =>
    status === "playing" ? t(waypointAhead ? "waypoint.reach" : "waypoint.finish") : undefined,
  category: ({ options }) => [depthLabel(options), options.via],
};
