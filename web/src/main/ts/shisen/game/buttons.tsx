import { useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { ConfirmDialog } from "../../shell/ConfirmDialog";
import { CopyButton } from "../../shell/CopyButton";
import { Icon } from "../../shell/Icon";
import { fullAddress, navigate } from "../../shell/route";
import { gameAddress, reviewAddress, t } from "../text";

export function RestartButton({ view, onRestart }: { view: GameView; onRestart(): void }) {
  const [warning, setWarning] = useState(false);

  // Asked at the tap, since midnight may have come while the button was on the screen.
  function restartOrWarn() {
    if (send("shisen", "restart-cost").losesTheDay) setWarning(true);
    else onRestart();
  }

  return (
    <>
      <button type="button" class="button" onClick={restartOrWarn}>
        <Icon name="restart" />
        {t(view.restartsAsPractice ? "restartAsPractice" : "restart")}
      </button>
      {warning && (
        <ConfirmDialog
          title={t("restart.late")}
          consequence={t("restart.late.about")}
          keep={t("restart.keep")}
          action={t("restart.anyway")}
          onConfirm={onRestart}
          onClose={() => setWarning(false)}
        />
      )}
    </>
  );
}

export function ReviewButton({ view }: { view: GameView }) {
  return (
    <button
      type="button"
      class="button"
      disabled={!view.reviewable}
      onClick={() => navigate(reviewAddress(view.query))}
    >
      <Icon name="hint" />
      {t("review")}
    </button>
  );
}

export function CopyLinkButton({ view }: { view: GameView }) {
  return <CopyButton label={t("copyLink")} text={fullAddress(gameAddress(view.query))} />;
}
