import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send, trySend } from "../../bridge/send";
import type { CommandOf, ParamsArgument, Problem, ViewOf } from "../../bridge/types";
import { afterPaint } from "../../shell/afterPaint";
import { announce } from "../../shell/announce";
import { useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { askToPersist } from "../../shell/persistence";
import { readQuery, writeQuery } from "../../shell/query";
import { route, showAddress } from "../../shell/route";
import { play } from "../../shell/sound";
import { gameAddress } from "../text";
import type { LevelGuide } from "./level";
import { narrate, soundOf } from "./narrate";
import { consultCoach } from "./useCoach";

/** The commands that answer with the game to draw. */
type GameCommand = {
  [Name in CommandOf<"shisen">]: ViewOf<"shisen", Name> extends GameView ? Name : never;
}[CommandOf<"shisen">];

/** Sends a command of GameScreen.java and shows the result, or returns why it was refused. */
export type Command = <Name extends GameCommand>(
  name: Name,
  ...params: ParamsArgument<"shisen", Name>
) => Problem | undefined;

export function isRunning(view: GameView | undefined): boolean {
  return view?.status === "playing" || view?.status === "stuck";
}

interface OpenGame {
  view?: GameView;
  problem?: Problem;
  /** Whether the address asks for the game's review, and the game has one. */
  reviewing: boolean;
  command: Command;
}

function isReviewed(view: GameView): boolean {
  return view.reviewable && "review" in route.peek().params;
}

/** A level is as the campaign has it, whatever else the address says. */
function paramsOf(level: LevelGuide | undefined): Record<string, string> {
  const { params } = route.value;
  const kept = Object.entries(params).filter(([name]) => name === "race" || name === "play");
  return level ? { ...readQuery(level.query), ...Object.fromEntries(kept) } : params;
}

/** Opens the game that the address names, and stops its clock whenever the player cannot see it. */
export function useGame(level?: LevelGuide): OpenGame {
  const [shown, setShown] = useState<{ view?: GameView; problem?: Problem; reviewing: boolean }>({ reviewing: false });
  /** Ahead of `shown` while commands come faster than renders. */
  const latest = useRef<GameView>(undefined);
  const pausedByCover = useRef(false);

  const command: Command = (name, ...params) => {
    // The coach may answer after the player has left the page.
    if (!latest.current && name !== "open") return undefined;
    const { view, problem } = trySend("shisen", name, ...params);
    if (!view) return problem;
    const address = gameAddress(view.query, view.race?.code);
    // Levels have a page of their own, which loads the campaign.
    if (Boolean(view.level) !== Boolean(level)) {
      send("shisen", "suspend");
      location[name === "open" ? "replace" : "assign"](address);
      return undefined;
    }
    const said = narrate(view, latest.current, level?.lesson);
    const effect = soundOf(view, latest.current);
    latest.current = view;
    // Asked before the page is drawn, so that the coach thinks meanwhile.
    consultCoach(view.question, command);
    setShown({ view, reviewing: isReviewed(view) });
    if (!isReviewed(view)) showAddress(address);
    if (view.event.type === "removed") afterPaint(() => send("shisen", "tick"));
    if (said) announce(said);
    if (effect) play(effect, effect === "good" ? view.streak - 1 : 0);
    if (effect === "win") askToPersist();
    return undefined;
  };

  function onHidden() {
    if (!isRunning(latest.current)) return;
    command("suspend");
    // A reload hides the page too, but ends it before a timer runs. So only a tab that was left comes back paused.
    setTimeout(() => isRunning(latest.current) || command("pause"));
  }

  useLayoutEffect(() => {
    const params = paramsOf(level);
    // Opening a level's board from here would save whatever board the address gave as that level.
    if (!level && params.level) return location.replace(gameAddress(writeQuery(params), params.race));
    const problem = command("open", params);
    if (problem) setShown({ problem, reviewing: false });
    if (document.hidden) onHidden();
    return () => {
      if (latest.current) send("shisen", "suspend");
      latest.current = undefined;
      consultCoach(null, command);
    };
  }, [route.value, level?.query]);

  const covered = openDialogs.value > 0 || shown.reviewing;
  useLayoutEffect(() => {
    if (covered && isRunning(latest.current)) {
      pausedByCover.current = true;
      command("pause");
    } else if (!covered && pausedByCover.current && latest.current) {
      pausedByCover.current = false;
      command("resume");
    }
  }, [covered, isRunning(shown.view)]);

  useWindowEvent("visibilitychange", () => document.hidden && onHidden());
  useWindowEvent("pagehide", onHidden);
  // Another tab or an import may have played this game on, or finished it.
  useWindowEvent<StorageEvent>("storage", ({ key }) => (key?.includes("/shisen-") ?? true) && command("show"));

  return { ...shown, command };
}
