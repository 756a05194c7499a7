import { setSetting, settings } from "../../shell/settings";
import { puzzle } from "../puzzle";

export function hintsAreOn(): boolean {
  return settings.value[`${puzzle().identity}-hints`] === "on";
}

export function toggleHints(): void {
  setSetting(`${puzzle().identity}-hints`, hintsAreOn() ? "off" : "on");
}
