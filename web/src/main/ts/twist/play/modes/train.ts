import { depthOptions } from "../options";
import type { ModeView } from "./ModeView";

export const train: ModeView = { group: "first", options: depthOptions };
