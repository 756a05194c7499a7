import { IconButton } from "../../shell/Icon";
import { t } from "../text";

export function StepButtons({ done, total, goTo }: { done: number; total: number; goTo(step: number): void }) {
  return (
    <span class="row">
      <IconButton icon="back" label={t("stepBack")} onClick={() => goTo(done - 1)} />
      {done}/{total}
      <IconButton icon="forward" label={t("stepOn")} onClick={() => goTo(done + 1)} />
    </span>
  );
}
