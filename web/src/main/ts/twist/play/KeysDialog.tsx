import { useState } from "preact/hooks";
import { Button } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { turnableDiscs } from "../board/discs";
import { Move } from "../board/Moves";
import { remember } from "../remembered";
import { spokenMove } from "../speech";
import { NO_FIGURE, t } from "../text";
import { type Bindable, bind, bindings, keyName } from "./keys";

function KeyButton({ action }: { action: Bindable & { code: string | null } }) {
  const [waiting, setWaiting] = useState(false);
  const spoken = "move" in action ? spokenMove(action.move) : t(`action.${action.control}`);
  const key = waiting ? t("controls.press") : keyName(action.code) || NO_FIGURE;
  return (
    <Button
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
      {"move" in action ? <Move move={action.move} /> : spoken}
      <kbd>{key}</kbd>
    </Button>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { turns, controls } = bindings();
  return (
    <Dialog title={t("controls")} onClose={onClose}>
      {turnableDiscs() && <p>{t("controls.pointer")}</p>}
      <p class="muted">{t("controls.keys")}</p>
      <div class="ut-tiles ut-keys">
        {[...turns, ...controls].map((action, index) => (
          <KeyButton key={index} action={action} />
        ))}
      </div>
      <Button label={t("controls.reset")} onClick={() => remember("keys", "")} />
    </Dialog>
  );
}
