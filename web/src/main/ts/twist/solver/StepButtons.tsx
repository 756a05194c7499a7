import { IconButton } from "../../shell/Icon";
import { t } from "../text";

export function StepButtons({ done, total, goTo }: { done: number; total: number; goTo(step: number): void }) {
  return (
    <span class="ut-steps">
      <IconButton rapid icon="back" label={t("stepBack")} onClick={() => goTo(done - 1)} />
      {done}/{total}
      <IconButton rapid icon="forward" label={t("stepOn")} onClick={() => goTo(done + 1)} />
    </span>
  );
}
