import type { PlayView } from "tsume-bridge";
import { heatStyle, useDeparture } from "./Departures";

const SHOWN_MILLIS = 3000;

/** A bar along the table's top edge, which grows and heats up for as long as quick pairs follow one another. */
export function StreakBar({ view }: { view: PlayView }) {
  const streak = Math.min(useDeparture(view, SHOWN_MILLIS)?.streak ?? 0, view.streak);
  return <div class="streak-bar" data-streak={streak} style={heatStyle(streak)} />;
}
