import "./game.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { lazy } from "../../shell/lazy";
import { route } from "../../shell/route";
import { describeProblem, t as shellText } from "../../shell/text";
import { Board } from "../board/Board";
import { gameTitle } from "../text";
import { HelpDialog } from "./HelpDialog";
import { MenuDialog } from "./MenuDialog";
import { Message } from "./Message";
import { Panels } from "./Panels";
import { Scoreboard } from "./Scoreboard";
import { Toolbar } from "./Toolbar";
import { useCoach } from "./useCoach";
import { type Command, useGame } from "./useGame";

const Review = lazy(async () => (await import("../coach/Review")).Review);

function Game({ view, command }: { view: GameView; command: Command }) {
  const [dialog, setDialog] = useState<"menu" | "help">();
  const close = () => setDialog(undefined);
  useCoach(view, command);
  useTitle(`${shellText("shisen")} · ${gameTitle(view)}`);
  // The menu's links to other games lead to this same page.
  useLayoutEffect(close, [route.value]);

  return (
    <div class="game" data-status={view.status}>
      <Scoreboard view={view} />
      <div class="table">
        <Board view={view} onTap={(cell) => command("tap", { cell })} />
        <Panels view={view} command={command} />
      </div>
      <Message view={view} command={command} />
      <Toolbar view={view} command={command} onOpen={setDialog} />
      {dialog === "menu" && (
        <MenuDialog view={view} command={command} onClose={close} onHelp={() => setDialog("help")} />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </div>
  );
}

export function GamePage() {
  const { view, problem, reviewing, command } = useGame();
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn="#/shisen" />;
  if (!view) return null;
  return reviewing ? <Review key={view.query} game={view} /> : <Game view={view} command={command} />;
}
