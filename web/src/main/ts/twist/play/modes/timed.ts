import { raceFigures } from "../figures";
import { depthOptions } from "../options";
import type { ModeView } from "./ModeView";

export const timed: ModeView = {
  group: "race",
  options: depthOptions,
  figures: (view) => raceFigures(view, !view.waiting),
};
