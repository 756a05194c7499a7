import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Params, type Problem, send, trySend } from "../../bridge/send";
import { afterPaint } from "../../shell/afterPaint";
import { announce } from "../../shell/announce";
import { openDialogs } from "../../shell/Dialog";
import { useWindowEvent } from "../../shell/hooks";
import { route, showAddress } from "../../shell/route";
import { play } from "../../shell/sound";
import { gameAddress } from "../text";
import type { GameView } from "../view";
import { narrate, soundOf } from "./narrate";

/** Sends a command of GameScreen.java and shows the result, or returns why it was refused. */
export type Command = (name: string, params?: Params) => Problem | undefined;

export function isRunning(view: GameView | undefined): boolean {
  return view?.status === "playing" || view?.status === "stuck";
}

/** Opens the game that the address names, and pauses it whenever the player cannot see it. */
export function useGame(reviewing: boolean): { view?: GameView; problem?: Problem; command: Command } {
  const [shown, setShown] = useState<{ view?: GameView; problem?: Problem }>({});
  /** Ahead of `shown` while commands come faster than renders. */
  const latest = useRef<GameView>(undefined);
  const pausedByCover = useRef(false);

  const command: Command = (name, params) => {
    // The coach may answer after the player has left the page.
    if (!latest.current && name !== "open") return undefined;
    const { view, problem } = trySend<GameView>("shisen", name, params);
    if (!view) return problem;
    const said = narrate(view, latest.current);
    const effect = soundOf(view, latest.current);
    latest.current = view;
    setShown({ view });
    showAddress(gameAddress(view.query));
    if (view.event.type === "removed") afterPaint(() => send("shisen", "tick"));
    if (said) announce(said);
    if (effect) play(effect);
    return undefined;
  };

  function pauseIfRunning() {
    if (isRunning(latest.current)) command("pause");
  }

  useLayoutEffect(() => {
    const problem = command("open", route.value.params);
    if (problem) setShown({ problem });
    if (document.hidden) pauseIfRunning();
    return () => {
      if (latest.current) send("shisen", "pause");
      latest.current = undefined;
    };
  }, [route.value]);

  const covered = openDialogs.value > 0 || reviewing;
  useLayoutEffect(() => {
    if (covered) {
      pausedByCover.current ||= isRunning(latest.current);
      pauseIfRunning();
    } else if (pausedByCover.current && latest.current) {
      pausedByCover.current = false;
      command("resume");
    }
  }, [covered]);

  useWindowEvent("visibilitychange", () => document.hidden && pauseIfRunning());
  useWindowEvent("pagehide", pauseIfRunning);

  return { ...shown, command };
}
