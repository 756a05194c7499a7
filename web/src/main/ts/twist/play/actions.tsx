import type { KeyBindingsControl, RunScreenAction, RunView } from "tsume-bridge";
import { Icon } from "../../shell/Icon";
import { t } from "../text";
import { controlKey } from "./keys";

export interface ActionsProps {
  view: RunView;
  act(action: RunScreenAction): void;
}

type ButtonProps = ActionsProps & { action: KeyBindingsControl; label: string; enabled?: boolean };

export function ActionButton({ view, act, action, label, enabled = true }: ButtonProps) {
  return (
    <button
      key={action}
      aria-label={label}
      type="button"
      class={action === "next" && view.result ? "button primary" : "button"}
      disabled={!enabled}
      data-rapid={action === "undo" || undefined}
      onClick={() => act(action)}
    >
      {label}
      <kbd>{controlKey(action)}</kbd>
    </button>
  );
}

export function RoundActions(props: ActionsProps) {
  const { view, act } = props;
  return (
    <>
      {view.result?.retriesMidway && (
        <button
          type="button"
          class="button ut-square"
          aria-label={t("restart")}
          title={t("restart")}
          onClick={() => act("restart")}
        >
          <Icon name="restart" />
        </button>
      )}
      {view.result ? (
        <ActionButton {...props} action="again" label={t("action.again")} />
      ) : (
        <ActionButton {...props} action="give-up" label={t("action.give-up")} enabled={view.running} />
      )}
      {/* It keeps its place during a round, so that a late or double tap cannot land on giving up. */}
      <ActionButton
        {...props}
        action="next"
        label={t(view.offersNewRun ? "newRun" : "action.next")}
        enabled={view.result !== null || view.secondTry}
      />
    </>
  );
}
