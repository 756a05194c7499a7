import { Icon } from "../../shell/Icon";
import { pageAddress } from "../puzzle";
import { t } from "../text";
import { keyName } from "./keys";
import { History, RunFigures } from "./RunFigures";
import { RunNote } from "./RunNote";
import { hints } from "./useRun";
import type { RunView } from "./view";

interface Props {
  view: RunView;
  act(action: string): void;
}

function Actions({ view, act }: Props) {
  const button = (action: "next" | "again" | "undo" | "give-up", label: string, enabled = true) => (
    <button
      key={action}
      aria-label={label}
      type="button"
      class={action === "next" && view.result ? "button primary" : "button"}
      disabled={!enabled}
      data-rapid={action === "undo" || undefined}
      onClick={() => act(action)}
    >
      {label}
      <kbd>{keyName(action)}</kbd>
    </button>
  );
  if (view.queue?.exhausted) {
    return (
      <a class="button primary" href={pageAddress("drill")}>
        {t("mode.drill")}
      </a>
    );
  }
  if (view.mode === "free") {
    return (
      <>
        {button("undo", t("action.undo"), view.canUndo)}
        {button("again", t("restart"))}
        {button("next", t("scramble"))}
      </>
    );
  }

  return (
    <>
      {view.result?.retriesMidway && (
        <button
          type="button"
          class="button ut-square"
          aria-label={t("restart")}
          title={t("restart")}
          onClick={() => act("restart")}
        >
          <Icon name="restart" />
        </button>
      )}
      {view.result ? button("again", t("action.again")) : button("give-up", t("action.give-up"), view.running)}
      {/* It keeps its place during a round, so that a late or double tap cannot land on giving up. */}
      {button("next", t(view.offersNewRun ? "newRun" : "action.next"), view.result !== undefined || view.secondTry)}
    </>
  );
}

export function RunPanel({ view, act }: Props) {
  const hinting = hints.current.value === "on";
  return (
    <div class="ut-panel">
      <div class="ut-note">
        <RunNote view={view} />
      </div>
      <RunFigures view={view} />
      <div class="ut-actions">
        {view.offersHints && (
          <button
            type="button"
            class="button ut-square"
            aria-label={t("hints")}
            title={t("hints")}
            aria-pressed={hinting}
            onClick={() => hints.set(hinting ? "off" : "on")}
          >
            <Icon name="hint" />
          </button>
        )}
        <Actions view={view} act={act} />
      </div>
      {view.times && (
        <div class="ut-roomy">
          <History times={view.times} />
        </div>
      )}
    </div>
  );
}
