import type { ModeId } from "tsume-bridge";
import { course } from "./course";
import { drill } from "./drill";
import { fastest } from "./fastest";
import { free } from "./free";
import { lesson } from "./lesson";
import type { ModeView } from "./ModeView";
import { review } from "./review";
import { streak } from "./streak";
import { timed } from "./timed";
import { train } from "./train";
import { waypoint } from "./waypoint";

/** In the order of the modes page. */
export const MODES: Record<ModeId, ModeView> = {
  course,
  train,
  review,
  drill,
  free,
  timed,
  streak,
  fastest,
  lesson,
  waypoint,
};

export function isMode(name: string): name is ModeId {
  return Object.hasOwn(MODES, name);
}
