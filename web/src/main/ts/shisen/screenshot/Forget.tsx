import { useState } from "preact/hooks";
import { Button } from "../../shell/Button";
import { ConfirmDialog } from "../../shell/ConfirmDialog";
import { forget } from "./kept";
import { lend } from "./lent";
import { t } from "./text";

/** A screenshot may show more than a board, so its owner can take it out of the browser again. */
export function Forget({ onForgotten }: { onForgotten(): void }) {
  const [asking, setAsking] = useState(false);

  function confirm() {
    lend({});
    forget().then(onForgotten);
  }

  return (
    <>
      <Button label={t("forget")} icon="bin" onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={t("forget.title")}
          consequence={t("forget.about")}
          keep={t("cancel")}
          action={t("forget")}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
