import "./game.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { lazy } from "../../shell/lazy";
import { writeQuery } from "../../shell/query";
import { route } from "../../shell/route";
import { describeProblem, t as shellText } from "../../shell/text";
import { Board } from "../board/Board";
import { useUsualSet } from "../board/look";
import { GamePictures } from "../screenshot/GamePictures";
import { gameTitle } from "../text";
import { specialRules } from "./briefing";
import { HelpDialog } from "./HelpDialog";
import type { LevelGuide } from "./level";
import { borrowedSet } from "./levelLook";
import { MenuDialog } from "./MenuDialog";
import { Message } from "./Message";
import type { GameProps } from "./NextSteps";
import { Panels } from "./Panels";
import { Scoreboard } from "./Scoreboard";
import { Toolbar, toolStateOf } from "./Toolbar";
import { useCoach } from "./useCoach";
import { type OpenGame, useGame } from "./useGame";

const Review = lazy(async () => (await import("../coach/Review")).Review);

function Game({ mayTurn, press, ...props }: GameProps & Pick<OpenGame, "press"> & { mayTurn: boolean }) {
  const { view, command, level } = props;
  const [dialog, setDialog] = useState<"menu" | "help">();
  const close = () => setDialog(undefined);
  useCoach(view, command);
  useTitle(`${shellText("shisen")} · ${gameTitle(view)}`);
  // The menu's links to other games lead to this same page.
  useLayoutEffect(close, [route.value]);

  return (
    <div
      class={level || view.walls.length > 0 || specialRules(view).length > 1 ? "game briefed" : "game"}
      data-status={view.status}
    >
      <Scoreboard view={view} command={command} />
      <div class="table">
        <Board view={view} mayTurn={mayTurn} onTap={(cell) => command("tap", { cell })} onPress={press} />
        <Panels {...props} />
      </div>
      <Message {...props} />
      <Toolbar {...toolStateOf(view)} command={command} onOpen={setDialog} />
      {dialog === "menu" && <MenuDialog {...props} onClose={close} onHelp={() => setDialog("help")} />}
      {dialog === "help" && <HelpDialog view={view} onClose={close} />}
    </div>
  );
}

/** A race that cannot be read still names its board. */
function boardAddress(): string {
  const { race, ...board } = route.value.params;
  return `#/${route.value.path}?${writeQuery(board)}`;
}

export function GamePage({ level }: { level?: LevelGuide }) {
  const { view, problem, reviewing, command, press } = useGame(level);
  const borrowed = useMemo(() => (view?.practice ? borrowedSet(view.query) : undefined), [view?.query]);
  useUsualSet(borrowed);
  const mayTurn = !level && !borrowed;
  if (problem)
    return (
      <ErrorPage
        message={describeProblem(problem)}
        wayOn={problem.key === "damaged-race" ? boardAddress() : "#/shisen"}
      />
    );
  if (!view) return null;
  return (
    <>
      <GamePictures query={view.query} />
      {reviewing ? (
        <Review key={view.query} game={view} mayTurn={mayTurn} />
      ) : (
        <Game view={view} command={command} press={press} level={level} mayTurn={mayTurn} />
      )}
    </>
  );
}
