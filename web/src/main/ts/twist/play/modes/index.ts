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

export const MODES: Record<ModeId, ModeView> = {
  course,
  drill,
  fastest,
  free,
  lesson,
  review,
  streak,
  timed,
  train,
  waypoint,
};

export function isMode(name: string): name is ModeId {
  return Object.hasOwn(MODES, name);
}
