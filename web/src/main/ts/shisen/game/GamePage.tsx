import "./game.css";
import { useState } from "preact/hooks";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { describeProblem, t as shellText } from "../../shell/text";
import { Board } from "../board/Board";
import { t } from "../text";
import type { GameEvent, GameView } from "../view";
import { HelpDialog } from "./HelpDialog";
import { MenuDialog } from "./MenuDialog";
import { describeEvent, describeStatus } from "./narrate";
import { Panels } from "./Panels";
import { gameTitle, Scoreboard } from "./Scoreboard";
import { Toolbar } from "./Toolbar";
import { type Command, useGame } from "./useGame";

/** The board shows these well enough; the rest need words. */
const SELF_EVIDENT: GameEvent["type"][] = [
  "ignored",
  "selected",
  "deselected",
  "removed",
  "undone",
  "redone",
  "hinted",
];

function Message({ view }: { view: GameView }) {
  const told = view.status === "lost" || SELF_EVIDENT.includes(view.event.type) ? "" : describeEvent(view);
  const stuck = view.status === "stuck" ? describeStatus(view) : "";
  const untouched = view.status === "playing" && view.tilesLeft === view.width * view.height && !view.hint.length;
  return (
    <p class="game-message" data-urgent={Boolean(told || stuck)}>
      {told || stuck || (untouched && t("opening"))}
    </p>
  );
}

function Game({ view, command }: { view: GameView; command: Command }) {
  const [dialog, setDialog] = useState<"menu" | "help">();
  const close = () => setDialog(undefined);
  useTitle(`${shellText("shisen")} · ${gameTitle(view)}`);
  return (
    <div class="game" data-status={view.status}>
      <Scoreboard view={view} />
      <div class="table">
        <Board view={view} onTap={(cell) => command("tap", { cell })} />
        <Panels view={view} command={command} />
      </div>
      <Message view={view} />
      <Toolbar view={view} command={command} onOpen={setDialog} />
      {dialog === "menu" && (
        <MenuDialog view={view} command={command} onClose={close} onHelp={() => setDialog("help")} />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </div>
  );
}

export function GamePage() {
  const { view, problem, command } = useGame();
  if (problem) return <ErrorPage message={describeProblem(problem)} wayOn="#/shisen" />;
  return view ? <Game view={view} command={command} /> : null;
}
