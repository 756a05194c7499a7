import type { ComponentProps } from "preact";
import type { KeyBindingsControl, RunScreenAction, RunView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { t } from "../text";
import { controlKey } from "./keys";

export interface ActionsProps {
  view: RunView;
  act(action: RunScreenAction): void;
}

type ButtonProps = ActionsProps & { action: KeyBindingsControl; label?: string; enabled?: boolean; primary?: boolean };

export function ActionButton({ view, act, action, label = t(`action.${action}`), enabled, primary }: ButtonProps) {
  return (
    <Button
      key={action}
      label={label}
      aria-label={label}
      primary={primary ?? (action === "next" && view.result !== null)}
      disabled={enabled === false}
      data-rapid={action === "undo" || undefined}
      onClick={() => act(action)}
    >
      <kbd>{controlKey(action)}</kbd>
    </Button>
  );
}

export function SquareButton(props: ComponentProps<typeof Button> & { title: string }) {
  return <Button aria-label={props.title} {...props} />;
}

export function RoundActions(props: ActionsProps) {
  const { result, running, offersNewRun, secondTry } = props.view;
  const next = t(offersNewRun ? "newRun" : "action.next");
  return (
    <>
      {result?.retriesMidway && (
        <SquareButton icon="restart" title={t("restart")} onClick={() => props.act("restart")} />
      )}
      <ActionButton {...props} action={result ? "again" : "give-up"} enabled={result !== null || running} />
      {/* It keeps its place during a round, so that a late or double tap cannot land on giving up. */}
      <ActionButton {...props} action="next" label={next} enabled={result !== null || secondTry} />
    </>
  );
}
