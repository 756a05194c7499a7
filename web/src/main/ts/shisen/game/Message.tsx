import type { GameEvent, GameView } from "tsume-bridge";
import { t } from "../text";
import { describeEvent, describeOutlook, describeStatus } from "./narrate";
import type { Command } from "./useGame";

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
  return view.status === "stuck" ? describeStatus(view) : describeOutlook(view);
}

/** The command that the message offers as a way on. */
function remedy({ event, status, outlook, canUndo, hint }: GameView): "rewind" | "retry" | undefined {
  if ("cells" in event && event.type !== "removed") return undefined;
  if (canUndo && (outlook === "lost" || status === "stuck")) return "rewind";
  return outlook === "failed" && hint.length === 0 && event.type !== "coach-failed" ? "retry" : undefined;
}

function opening({ trap, record }: GameView): string {
  if (trap) return t("trap.opening");
  return t(record?.exclusion ? `noRecord.${record.exclusion}` : "opening");
}

/** The line under the board. */
export function Message({ view, command }: { view: GameView; command: Command }) {
  if (view.status !== "playing" && view.status !== "stuck") return <p class="game-message" />;
  if (view.question?.awaited) return <p class="game-message thinking">{t("thinking")}</p>;
  const told = news(view);
  const offered = remedy(view);
  const untouched = view.tilesLeft === view.width * view.height && view.hint.length === 0;
  return (
    <p class="game-message" data-urgent={told !== ""}>
      <span>
        {told || (untouched && opening(view))}{" "}
        {offered && (
          <button type="button" onClick={() => command(offered)}>
            {t(offered)}
          </button>
        )}
      </span>
    </p>
  );
}
