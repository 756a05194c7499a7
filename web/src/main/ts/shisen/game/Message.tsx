import type { GameEvent, GameView } from "tsume-bridge";
import { t } from "../text";
import { specialRules } from "./briefing";
import type { GameProps } from "./NextSteps";
import { describeEvent, describeOutlook, describeStatus } from "./narrate";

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

/** The commands that the message offers as a way on. */
function remedies({ event, status, outlook, canUndo, hint }: GameView): ("rewind" | "retry" | "give-up")[] {
  if ("cells" in event && event.type !== "removed") return [];
  if (event.type === "no-deal" && status === "stuck") return ["rewind", "give-up"];
  if (canUndo && (outlook === "lost" || status === "stuck")) return ["rewind"];
  return outlook === "failed" && hint.length === 0 && event.type !== "coach-failed" ? ["retry"] : [];
}

/** Any special rules stay in view. The rest is said only before the first move. */
function standing(view: GameView): string {
  const { trap, record, level, untouched } = view;
  if (untouched && trap) return t("trap.opening");
  if (untouched && record?.exclusion) return t(`noRecord.${record.exclusion}`);
  return specialRules(view).join(" ") || (untouched && !level ? t("opening") : "");
}

/** The line under the board. */
export function Message({ view, command, level }: GameProps) {
  if (view.status !== "playing" && view.status !== "stuck") return <p class="game-message" />;
  if (view.question?.awaited) return <p class="game-message thinking">{t("thinking")}</p>;
  const told = news(view);
  return (
    <p class="game-message" data-urgent={told !== ""}>
      <span>
        {!told && level && <b class="lesson-line">{level.lesson} </b>}
        {told || standing(view)}{" "}
        {!told && view.untouched && view.preset === "classic-gravity" && <b class="turn-phone">{t("turnPhone")}</b>}
        {remedies(view).map((remedy) => (
          <button key={remedy} type="button" onClick={() => command(remedy)}>
            {t(remedy)}
          </button>
        ))}
      </span>
    </p>
  );
}
