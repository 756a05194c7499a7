import { CopyButton } from "../../shell/CopyButton";
import { Icon } from "../../shell/Icon";
import { fullAddress } from "../../shell/route";
import { gameAddress, t } from "../text";
import type { GameView } from "../view";

export function RestartButton({ view, onClick }: { view: GameView; onClick(): void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="restart" />
      {t(view.restartsAsPractice ? "restartAsPractice" : "restart")}
    </button>
  );
}

export function ReviewButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="hint" />
      {t("review")}
    </button>
  );
}

export function CopyLinkButton({ view }: { view: GameView }) {
  return <CopyButton label={t("copyLink")} text={fullAddress(gameAddress(view.query))} />;
}
