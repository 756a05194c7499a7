import { useState } from "preact/hooks";
import type { KeysScreenKey } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { turnableDiscs } from "../board/discs";
import { Move } from "../board/Moves";
import { remember } from "../remembered";
import { spokenMove } from "../speech";
import { NO_FIGURE, t } from "../text";
import { bind, bindings, keyName } from "./keys";

function KeyButton({ action, move, control, code }: KeysScreenKey & { action: number }) {
  const [waiting, setWaiting] = useState(false);
  const spoken = control ? t(`action.${control}`) : move && spokenMove(move);
  const key = waiting ? t("controls.press") : keyName(code) || NO_FIGURE;
  return (
    <Button
      data-action={move ?? control}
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
      {move ? <Move move={move} /> : spoken}
      <kbd>{key}</kbd>
    </Button>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("controls")} onClose={onClose}>
      {turnableDiscs() && <p>{t("controls.pointer")}</p>}
      <p class="muted">{t("controls.keys")}</p>
      <div class="ut-tiles ut-keys">
        {bindings().actions.map((key, action) => (
          <KeyButton key={action} action={action} {...key} />
        ))}
      </div>
      <Button label={t("controls.reset")} onClick={() => remember("keys", "")} />
    </Dialog>
  );
}
