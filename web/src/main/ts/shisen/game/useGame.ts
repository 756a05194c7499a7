import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send, trySend } from "../../bridge/send";
import type { CommandOf, ParamsArgument, Problem, ViewOf } from "../../bridge/types";
import { afterPaint } from "../../shell/afterPaint";
import { announce } from "../../shell/announce";
import { useLatest, useWindowEvent } from "../../shell/hooks";
import { openDialogs } from "../../shell/openDialogs";
import { askToPersist } from "../../shell/persistence";
import { readQuery, writeQuery } from "../../shell/query";
import { route, showAddress } from "../../shell/route";
import { play, prepareSound } from "../../shell/sound";
import { type Echoed, isEchoed } from "../board/useEcho";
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

export interface OpenGame {
  view?: GameView;
  problem?: Problem;
  /** Whether the address asks for the game's review, and the game has one. */
  reviewing: boolean;
  command: Command;
  /** A tap whose view may be drawn a frame late. Its event is then returned, for the board to echo. */
  press(cell: string): Echoed | undefined;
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
  /** The view of a press, which waits for the frame that echoes it. */
  const held = useRef<GameView>(undefined);

  function draw(view: GameView) {
    const address = gameAddress(view.query, view.race?.code);
    // Asked before the page is drawn, so that the coach thinks meanwhile.
    consultCoach(view.question, command);
    setShown({ view, reviewing: isReviewed(view) });
    if (!isReviewed(view)) showAddress(address);
  }

  function drawHeld() {
    const view = held.current;
    held.current = undefined;
    if (view) draw(view);
  }

  /** Does all that follows from a new view, apart from drawing it. */
  function accept(view: GameView) {
    const before = latest.current;
    latest.current = view;
    drawHeld();
    if (view.event.type === "removed") afterPaint(() => send("shisen", "tick"));
    const said = narrate(view, before, level?.lesson);
    if (said) announce(said);
    const effect = soundOf(view, before);
    if (effect) play(effect, effect === "good" ? view.streak - 1 : 0);
    if (effect === "win") askToPersist();
  }

  const command: Command = (name, ...params) => {
    // The coach may answer after the player has left the page.
    if (!latest.current && name !== "open") return undefined;
    const { view, problem } = trySend("shisen", name, ...params);
    if (!view) return problem;
    // Levels have a page of their own, which loads the campaign.
    if (Boolean(view.level) !== Boolean(level)) {
      send("shisen", "suspend");
      location[name === "open" ? "replace" : "assign"](gameAddress(view.query, view.race?.code));
      return undefined;
    }
    accept(view);
    draw(view);
    return undefined;
  };

  function press(cell: string): Echoed | undefined {
    if (!latest.current) return undefined;
    const view = send("shisen", "tap", { cell });
    accept(view);
    if (!isEchoed(view.event)) return void draw(view);
    held.current = view;
    afterPaint(() => held.current === view && drawHeld());
    return view.event;
  }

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
      held.current = undefined;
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

  useLayoutEffect(() => afterPaint(prepareSound), []);
  useWindowEvent("visibilitychange", () => document.hidden && onHidden());
  useWindowEvent("pagehide", onHidden);
  // Another tab or an import may have played this game on, or finished it.
  useWindowEvent<StorageEvent>("storage", ({ key }) => (key?.includes("/shisen-") ?? true) && command("show"));

  return { ...shown, press, command: useLatest(command) as Command };
}
