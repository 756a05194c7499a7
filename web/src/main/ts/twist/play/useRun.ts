import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { send } from "../../bridge/twist";
import { announce } from "../../shell/announce";
import { openDialogs } from "../../shell/Dialog";
import { useGameKeys, useWindowEvent } from "../../shell/hooks";
import { askToPersist } from "../../shell/persistence";
import { choice } from "../../shell/settings";
import { play } from "../../shell/sound";
import type { Spin } from "../board/Picture";
import { puzzle } from "../puzzle";
import { actionOf, confirms } from "./keys";
import { narrate } from "./narration";
import type { RunView } from "./view";

/** Long enough to see the last turn land. */
const FLOW_ON_MILLIS = 600;

export const hints = choice("utsuro-hints", ["off", "on"]);

function sound(before: RunView, after: RunView): void {
  if (after.status === "lost" && before.status !== "lost") play("lose");
  else if (!after.turned) return;
  else if (after.status === "won") play(after.flowsOn ? "good" : "win");
  else play(before.waypointAhead && !after.waypointAhead ? "good" : "tap");
}

/** Passes each action to RunScreen.java at once, in the order in which it came, and keeps the reply. */
export function useRun(opened: RunView) {
  const state = useSignal<{ view: RunView; spin?: Spin }>({ view: opened });
  const [hidden, setHidden] = useState(document.hidden);

  function command(name: string, params = {}): RunView {
    const { view: before, spin } = state.peek();
    const view = send<RunView>("twist-run", name, params);
    const kept = view.position === before.position ? spin : undefined;
    state.value = { view, spin: view.turned ? { move: view.turned, serial: (spin?.serial ?? 0) + 1 } : kept };
    sound(before, view);
    if (view.result && !before.result && !view.flowsOn) askToPersist();
    if (view.turned || view.position !== before.position || view.status !== before.status) speak(view);
    return view;
  }

  function speak(view: RunView): void {
    announce(narrate(view, hints.current.peek() === "on"));
  }

  /** A move, or the name of a command. */
  function act(action: string): void {
    if (puzzle().turns.some(({ move }) => move === action)) command("turn", { move: action });
    else command(action);
  }

  useGameKeys((event) => {
    const action = confirms(event) ? "next" : actionOf(event.code);
    if (action === undefined) return;
    event.preventDefault();
    // A thumb that is already on its way to Space must not sweep the mistake off the screen.
    if (!event.repeat && !(confirms(event) && state.peek().view.status === "lost")) act(action);
  });
  useWindowEvent("visibilitychange", () => {
    // A phone may freeze the tab before it draws again, so the clock is stopped and saved here.
    if (document.hidden) command("pause");
    setHidden(document.hidden);
  });
  useWindowEvent<PageTransitionEvent>(
    "pageshow",
    ({ persisted }) => persisted && !openDialogs.peek() && command("resume"),
  );
  useWindowEvent("pagehide", () => command("leave"));
  useLayoutEffect(() => () => void send("twist-run", "leave"), []);
  useWindowEvent<StorageEvent>("storage", ({ key }) => {
    // Another tab saves its run after every turn, and only its attempts are worth reading the logbook for.
    if (key === null || key.startsWith("tsume/utsuro/")) command("reload");
  });

  const { view, spin } = state.value;
  const away = hidden || openDialogs.value > 0;
  useLayoutEffect(() => speak(opened), []);
  useLayoutEffect(() => {
    command(away ? "pause" : "resume");
  }, [away]);
  const hinted = hints.current.value === "on" && view.hint !== undefined && view.running;
  useLayoutEffect(() => {
    if (hinted) command("hint");
  }, [hinted, view.round, view.start]);
  useEffect(() => {
    if (!view.flowsOn || away) return;
    const timer = setTimeout(() => state.peek().view.flowsOn && command("next"), FLOW_ON_MILLIS);
    return () => clearTimeout(timer);
  }, [view.flowsOn, view.round, away]);

  return { view, spin, act };
}
