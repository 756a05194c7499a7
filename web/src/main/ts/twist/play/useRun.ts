import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RunScreenAction, RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import { useGameKeys, useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { askToPersist } from "../../shell/persistence";
import { navigate } from "../../shell/route";
import { play } from "../../shell/sound";
import type { Spin } from "../board/PictureProps";
import { useTimeout } from "../parts/timing";
import { linkAddress } from "../puzzle";
import { hintsAreOn } from "../remembered";
import { boundTo, confirms } from "./keys";
import { narrate } from "./narration";

/** Long enough to see the last turn land. */
const FLOW_ON_MILLIS = 600;

function sound(before: RunView, after: RunView): void {
  if (after.status === "lost" && before.status !== "lost") play("lose");
  else if (!after.turned && (after.status !== "won" || before.status === "won")) return;
  else if (after.status === "won") play(after.flowsOn ? "good" : "win");
  else play(before.waypointAhead && !after.waypointAhead ? "good" : "tap");
}

/** Passes each action to RunScreen.java at once, in the order in which it came, and keeps the reply. */
export function useRun(opened: RunView) {
  const state = useSignal<{ view: RunView; spin?: Spin }>({ view: opened });
  const [hidden, setHidden] = useState(document.hidden);

  function show(view: RunView): void {
    const { view: before, spin } = state.peek();
    const kept = view.position === before.position ? spin : undefined;
    state.value = { view, spin: view.turned ? { move: view.turned, serial: (spin?.serial ?? 0) + 1 } : kept };
    sound(before, view);
    if (view.result && !before.result && !view.flowsOn) askToPersist();
    if (view.turned || view.position !== before.position || view.status !== before.status) speak(view);
  }

  const speak = (view: RunView) => announce(narrate(view, hintsAreOn()));
  const turn = (move: string) => show(twist.send("twist-run", "turn", { move }));

  function act(action: RunScreenAction): void {
    const { ahead } = state.peek().view;
    if (action === "next" && ahead) navigate(linkAddress(ahead));
    else show(twist.send("twist-run", "act", { action }));
  }

  useGameKeys((event) => {
    const bound = confirms(event) ? ({ move: null, control: "next" } as const) : boundTo(event);
    if (!bound) return;
    event.preventDefault();
    // A thumb that is already on its way to Space must not sweep the mistake off the screen.
    if (event.repeat || (confirms(event) && state.peek().view.status === "lost")) return;
    if (bound.move) turn(bound.move);
    if (bound.control) act(bound.control);
  });
  useWindowEvent("visibilitychange", () => {
    // A phone may freeze the tab before it draws again, so the clock is stopped and saved here.
    if (document.hidden) act("pause");
    setHidden(document.hidden);
  });
  useWindowEvent<PageTransitionEvent>("pageshow", ({ persisted }) => persisted && !openDialogs.peek() && act("resume"));
  useWindowEvent("pagehide", () => act("leave"));
  useLayoutEffect(() => () => void twist.send("twist-run", "act", { action: "leave" }), []);
  useWindowEvent<StorageEvent>("storage", ({ key }) => {
    // Another tab saves its run after every turn, and only its attempts are worth reading the history for.
    if (key === null || key.startsWith(`tsume/${opened.attemptsKey}`)) act("reload");
  });

  const { view, spin } = state.value;
  const away = hidden || openDialogs.value > 0;
  useLayoutEffect(() => speak(opened), []);
  useLayoutEffect(() => act(away ? "pause" : "resume"), [away]);
  const hinted = hintsAreOn() && view.hint !== null && view.running;
  useLayoutEffect(() => {
    if (hinted) act("hint");
  }, [hinted, view.round, view.start]);
  useTimeout(view.flowsOn && !away && FLOW_ON_MILLIS, () => state.peek().view.flowsOn && act("next"), [view.round]);

  return { view, spin, act, turn };
}
