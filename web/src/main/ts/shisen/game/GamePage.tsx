import "./game.css";
import { useState } from "preact/hooks";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { lazy } from "../../shell/lazy";
import { type Route, route } from "../../shell/route";
import { describeProblem, t as shellText } from "../../shell/text";
import { Board } from "../board/Board";
import { gameTitle } from "../text";
import type { GameView } from "../view";
import { HelpDialog } from "./HelpDialog";
import { MenuDialog } from "./MenuDialog";
import { Message } from "./Message";
import { Panels } from "./Panels";
import { Scoreboard } from "./Scoreboard";
import { Toolbar } from "./Toolbar";
import { useCoach } from "./useCoach";
import { type Command, useGame } from "./useGame";

const Review = lazy(async () => (await import("../coach/Review")).Review);

function Game({ view, command, onReview }: { view: GameView; command: Command; onReview(): void }) {
  const [dialog, setDialog] = useState<"menu" | "help">();
  const close = () => setDialog(undefined);
  const coach = useCoach(view, command);
  useTitle(`${shellText("shisen")} · ${gameTitle(view)}`);

  function review() {
    close();
    onReview();
  }

  function rewind() {
    close();
    coach.rewind();
  }

  return (
    <div class="game" data-status={view.status}>
      <Scoreboard view={view} />
      <div class="table">
        <Board view={view} onTap={(cell) => command("tap", { cell })} />
        <Panels view={view} command={command} onReview={review} />
      </div>
      <Message view={view} thinking={coach.thinking} onRewind={rewind} />
      <Toolbar view={view} command={command} onHint={coach.hint} onOpen={setDialog} />
      {dialog === "menu" && (
        <MenuDialog
          view={view}
          command={command}
          onClose={close}
          onReview={review}
          onRewind={rewind}
          onHelp={() => setDialog("help")}
        />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </div>
  );
}

export function GamePage() {
  // Holding the route makes a review end with any navigation.
  const [reviewed, setReviewed] = useState<Route>();
  const reviewing = reviewed === route.value;
  const { view, problem, command } = useGame(reviewing);
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn="#/shisen" />;
  if (view && reviewing) return <Review gravity={view.gravity} onClose={() => setReviewed(undefined)} />;
  return view ? <Game view={view} command={command} onReview={() => setReviewed(route.peek())} /> : null;
}
