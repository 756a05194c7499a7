import { t } from "../text";
import type { GameEvent, GameView } from "../view";
import { describeEvent, describeStatus } from "./narrate";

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

function news(view: GameView): string {
  if (!SELF_EVIDENT.includes(view.event.type)) return describeEvent(view);
  if (view.status === "stuck") return describeStatus(view);
  if (view.outlook === "lost") return t("unwinnable");
  return view.hint.length > 0 && view.outlook === "undecided" ? t("hint.unproven") : "";
}

interface Props {
  view: GameView;
  thinking: boolean;
  onRewind(): void;
}

/** The line under the board. */
export function Message({ view, thinking, onRewind }: Props) {
  if (view.status !== "playing" && view.status !== "stuck") return <p class="game-message" />;
  if (thinking) return <p class="game-message thinking">{t("thinking")}</p>;
  const explaining = "cells" in view.event && view.event.type !== "removed";
  if (view.canUndo && !explaining && (view.outlook === "lost" || view.status === "stuck")) {
    return (
      <p class="game-message" data-urgent>
        <span>
          {view.status === "stuck" ? describeStatus(view) : t("unwinnable")}{" "}
          <button type="button" onClick={onRewind}>
            {t("rewind")}
          </button>
        </span>
      </p>
    );
  }
  const told = news(view);
  const untouched = view.tilesLeft === view.width * view.height && view.hint.length === 0;
  return (
    <p class="game-message" data-urgent={told !== ""}>
      {told || (untouched && t(view.trap ? "trap.opening" : "opening"))}
    </p>
  );
}
