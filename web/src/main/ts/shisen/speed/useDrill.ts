import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DrillScreenStep, DrillView } from "tsume-bridge";
import { speed } from "../../bridge/speed";
import type { Reply } from "../../bridge/types";
import { announce } from "../../shell/announce";
import { useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { route, showAddress } from "../../shell/route";
import { play } from "../../shell/sound";
import { describeEvent } from "../game/narrate";
import { drillAddress } from "./text";

/** Long enough to see the path of a pair that was found. */
const FOUND_MILLIS = 700;

export type DrillControls = Omit<ReturnType<typeof useDrill>, "reply">;

/** Opens the drill that the address names, and stops its clock whenever the player cannot see it. */
export function useDrill() {
  const [reply, setReply] = useState<Reply<DrillView>>();
  const phase = useRef<DrillView["phase"]>(undefined);
  const view = reply?.view;

  function show(next: DrillView) {
    if (next.phase !== phase.current && next.phase === "found") play("good");
    if (next.phase !== phase.current && next.phase === "missed") play("bad");
    phase.current = next.phase;
    setReply({ view: next });
    showAddress(drillAddress(next.query));
  }

  const act = (step: DrillScreenStep) => show(speed.send("speed-drill", "act", { step }));

  function tap(cell: string) {
    if (phase.current !== "searching") return;
    const next = speed.send("speed-drill", "tap", { cell });
    if (next.play.event.type === "selected") {
      play("tap");
      announce(describeEvent(next.play));
    }
    show(next);
  }

  useLayoutEffect(() => {
    const opened = speed.trySend("speed-drill", "open", route.value.params);
    if (opened.view) show(opened.view);
    else setReply(opened);
  }, [route.value]);

  const covered = openDialogs.value > 0;
  const pauseIfUnseen = () => phase.current === "searching" && (covered || document.hidden) && act("pause");
  useWindowEvent("visibilitychange", pauseIfUnseen);

  useLayoutEffect(() => {
    pauseIfUnseen();
    if (view?.phase !== "searching" && view?.phase !== "found") return;
    const timer =
      view.phase === "found"
        ? setTimeout(() => act("go-on"), FOUND_MILLIS)
        : setTimeout(() => act("check-time"), view.millisLeft % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [view, covered]);

  return { reply, act, tap };
}
