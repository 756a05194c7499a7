import { Stats } from "../../parts/Stats";
import { hintsAreOn } from "../../remembered";
import { NO_FIGURE, t } from "../../text";
import { ActionButton } from "../actions";
import { depthOptions } from "../options";
import type { ModeView } from "./ModeView";

export const free: ModeView = {
  group: "practise",
  options: depthOptions,
  figures: ({ moves, hint }) => (
    <Stats of={{ turnCount: moves.length, distance: hint && hintsAreOn() ? hint.distance : NO_FIGURE }} />
  ),
  headline: ({ status }) => (status === "playing" ? t("solveIt") : undefined),
  actions: (props) => (
    <>
      <ActionButton {...props} action="undo" enabled={props.view.canUndo} />
      <ActionButton {...props} action="again" label={t("restart")} />
      <ActionButton {...props} action="next" label={t("scramble")} />
    </>
  ),
  hidesClock: true,
};
