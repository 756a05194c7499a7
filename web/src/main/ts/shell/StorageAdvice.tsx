import "./storage-advice.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import { LazyBackup } from "./LazyBackup";
import { askToPersist, hasRecords, isPersistent } from "./persistence";
import { route } from "./route";
import { choice } from "./settings";
import { t } from "./text";

/** Where no game is under way, and records are on the player's mind. */
const CALM_PAGES = ["", "shisen/history", "utsuro/progress"];

const landing = route.peek();
const advice = choice("storage-advice", ["shown", "dismissed"]);

/** One line, until it is dismissed, for a player whose records the browser may erase. */
export function StorageAdvice() {
  const [isOpen, setOpen] = useState(false);
  const shown = route.value;
  const isCalm = CALM_PAGES.includes(shown.path);
  useLayoutEffect(() => {
    if (isCalm && shown !== landing) askToPersist();
  }, [shown]);
  const isDue = isCalm && isPersistent.value === false && advice.current.value === "shown" && hasRecords();
  return (
    <>
      {isDue && (
        <div class="storage-advice">
          <span>{t("advice")}</span>
          <button type="button" class="button" onClick={() => setOpen(true)}>
            {t("advice.more")}
          </button>
          <IconButton icon="close" label={t("advice.dismiss")} onClick={() => advice.set("dismissed")} />
        </div>
      )}
      {isOpen && (
        <Dialog title={t("data")} onClose={() => setOpen(false)}>
          <LazyBackup />
        </Dialog>
      )}
    </>
  );
}
