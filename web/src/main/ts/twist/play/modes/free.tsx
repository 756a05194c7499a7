import { Figures } from "../../Figures";
import { NO_FIGURE, t } from "../../text";
import { ActionButton } from "../actions";
import { hintsAreOn } from "../hints";
import { depthOptions } from "../options";
import type { ModeView } from "./ModeView";

export const free: ModeView = {
  options: depthOptions,
  figures: ({ moves, hint }) => (
    <Figures
      items={[
        [t("turnCount"), moves.length],
        [t("distance"), hint && hintsAreOn() ? hint.distance : NO_FIGURE],
      ]}
    />
  ),
  headline: ({ status }) => (status === "playing" ? t("solveIt") : undefined),
  actions: (props) => (
    <>
      <ActionButton {...props} action="undo" label={t("action.undo")} enabled={props.view.canUndo} />
      <ActionButton {...props} action="again" label={t("restart")} />
      <ActionButton {...props} action="next" label={t("scramble")} />
    </>
  ),
  hidesClock: true,
};
