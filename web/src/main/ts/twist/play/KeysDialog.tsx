import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Move } from "../board/Moves";
import { spokenMove, t } from "../text";
import { bind, bindings, keyName, resetKeys } from "./keys";

const COMMANDS = ["next", "again", "undo", "give-up"] as const;

export function KeysDialog({ onClose }: { onClose(): void }) {
  const [waiting, setWaiting] = useState<string>();

  function onKey(event: KeyboardEvent) {
    if (waiting === undefined || !(event.code === "Escape" || bind(waiting, event.code))) return;
    event.preventDefault();
    setWaiting(undefined);
  }

  return (
    <Dialog title={t("controls")} onClose={onClose}>
      <p>{t("controls.pointer")}</p>
      <p class="muted">{t("controls.keys")}</p>
      <div class="ut-keys">
        {bindings.value.map(({ action }) => {
          const command = COMMANDS.find((known) => known === action);
          const key = action === waiting ? t("controls.press") : keyName(action);
          return (
            <button
              key={action}
              type="button"
              class="button"
              data-action={action}
              aria-pressed={action === waiting}
              aria-label={`${command ? t(`action.${command}`) : spokenMove(action)}: ${key}`}
              onClick={(event) => {
                // Safari does not focus a clicked button.
                event.currentTarget.focus();
                setWaiting(action);
              }}
              onKeyDown={onKey}
              onBlur={() => setWaiting(undefined)}
            >
              {command ? t(`action.${command}`) : <Move move={action} />}
              <kbd>{key}</kbd>
            </button>
          );
        })}
      </div>
      <button type="button" class="button" onClick={resetKeys}>
        {t("controls.reset")}
      </button>
    </Dialog>
  );
}
