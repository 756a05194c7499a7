import { useState } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { Button } from "../../shell/Button";
import { ConfirmDialog } from "../../shell/ConfirmDialog";
import { CopyButton } from "../../shell/CopyButton";
import { fullAddress, navigate } from "../../shell/route";
import { gameAddress, reviewAddress, t } from "../text";

export function RestartButton({ view, primary, onRestart }: { view: GameView; primary?: boolean; onRestart(): void }) {
  const [warning, setWarning] = useState(false);

  // Asked at the tap, since midnight may have come while the button was on the screen.
  function restartOrWarn() {
    if (send("shisen", "restart-cost").losesTheDay) setWarning(true);
    else onRestart();
  }

  return (
    <>
      <Button
        label={t(view.restartsAsPractice ? "restartAsPractice" : view.level ? "level.retry" : "restart")}
        primary={primary}
        icon="restart"
        onClick={restartOrWarn}
      />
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
    <Button
      label={t("review")}
      icon="hint"
      disabled={!view.reviewable}
      onClick={() => navigate(reviewAddress(view.query))}
    />
  );
}

export function CopyLinkButton({ view }: { view: GameView }) {
  return <CopyButton label={t("copyLink")} text={fullAddress(gameAddress(view.query))} />;
}
