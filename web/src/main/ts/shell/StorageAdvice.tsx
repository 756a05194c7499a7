import "./storage-advice.css";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./Icon";
import { askToPersist, hasRecords, isPersistent } from "./persistence";
import { route } from "./route";
import { choice } from "./settings";
import { t } from "./text";

/** Where no game is under way, and records are on the player's mind. */
const CALM_PAGES = ["", "shisen/history", "utsuro/progress"];

const landing = route.peek();
const advice = choice("storage-advice", ["shown", "dismissed"]);

/** One line, until it is dismissed, for a player whose records the browser may erase. Settings has the rest. */
export function StorageAdvice({ onMore }: { onMore(): void }) {
  const shown = route.value;
  const isCalm = CALM_PAGES.includes(shown.path);
  useLayoutEffect(() => {
    if (isCalm && shown !== landing) askToPersist();
  }, [shown]);
  if (!isCalm || isPersistent.value !== false || advice.current.value === "dismissed" || !hasRecords()) return null;
  return (
    <div class="storage-advice">
      <span>{t("advice")}</span>
      <button type="button" class="button" onClick={onMore}>
        {t("advice.more")}
      </button>
      <IconButton icon="close" label={t("advice.dismiss")} onClick={() => advice.set("dismissed")} />
    </div>
  );
}
