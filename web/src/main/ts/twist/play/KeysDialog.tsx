import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { turnableDiscs } from "../board/discs";
import { Move } from "../board/Moves";
import { NO_FIGURE, spokenMove, t } from "../text";
import { type Bindable, bind, bindings, keyName, resetKeys } from "./keys";

interface Props {
  action: Bindable & { code: string | null };
  spoken: string;
  children: ComponentChildren;
}

function KeyButton({ action, spoken, children }: Props) {
  const [waiting, setWaiting] = useState(false);
  const key = waiting ? t("controls.press") : keyName(action.code) || NO_FIGURE;
  return (
    <button
      type="button"
      class="button"
      data-action={"move" in action ? action.move : action.control}
      aria-pressed={waiting}
      aria-label={`${spoken}: ${key}`}
      onClick={(event) => {
        // Safari does not focus a clicked button.
        event.currentTarget.focus();
        setWaiting(true);
      }}
      onKeyDown={(event) => {
        if (!waiting || !(event.code === "Escape" || bind(action, event))) return;
        event.preventDefault();
        setWaiting(false);
      }}
      onBlur={() => setWaiting(false)}
    >
      {children}
      <kbd>{key}</kbd>
    </button>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { turns, controls } = bindings();
  return (
    <Dialog title={t("controls")} onClose={onClose}>
      {turnableDiscs() && <p>{t("controls.pointer")}</p>}
      <p class="muted">{t("controls.keys")}</p>
      <div class="ut-keys">
        {turns.map((turn) => (
          <KeyButton key={turn.move} action={turn} spoken={spokenMove(turn.move)}>
            <Move move={turn.move} />
          </KeyButton>
        ))}
        {controls.map((action) => (
          <KeyButton key={`:${action.control}`} action={action} spoken={t(`action.${action.control}`)}>
            {t(`action.${action.control}`)}
          </KeyButton>
        ))}
      </div>
      <button type="button" class="button" onClick={resetKeys}>
        {t("controls.reset")}
      </button>
    </Dialog>
  );
}
