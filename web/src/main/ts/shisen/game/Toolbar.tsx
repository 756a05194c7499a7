import type { GameView } from "tsume-bridge";
import { useGameKeys } from "../../shell/hooks";
import { Icon, type IconName } from "../../shell/Icon";
import { keyName } from "../keys";
import { t } from "../text";
import { type Command, isRunning } from "./useGame";

interface Tool {
  id: string;
  icon: IconName;
  label: string;
  key: string;
  run(): void;
  disabled?: boolean;
  left?: number | null;
  urged?: boolean;
  rapid?: boolean;
}

/** All that the toolbar shows of a game. Most taps change none of it, and then the toolbar is not rendered. */
export function toolStateOf(view: GameView) {
  const { status, coached, canUndo, canRedo, hintsLeft, shufflesLeft } = view;
  return { running: isRunning(view), status, coached, canUndo, canRedo, hintsLeft, shufflesLeft };
}

interface Props extends ReturnType<typeof toolStateOf> {
  command: Command;
  onOpen(dialog: "menu" | "help"): void;
}

function tools({ command, onOpen, running, ...view }: Props): Tool[] {
  const paused = view.status === "paused";
  const aid = (action: "undo" | "redo" | "hint" | "shuffle", key: string, possible: boolean): Tool => ({
    id: action,
    icon: action,
    label: t(action),
    key,
    run: () => command("act", { action }),
    disabled: !running || !possible,
    rapid: action === "undo" || action === "redo",
  });
  const help: Tool = { id: "help", icon: "help", label: t("help"), key: "?", run: () => onOpen("help") };
  return [
    { id: "menu", icon: "menu", label: t("menu"), key: "m", run: () => onOpen("menu") },
    ...(view.coached ? [aid("undo", "z", view.canUndo), aid("redo", "y", view.canRedo)] : [help]),
    { ...aid("hint", "h", view.hintsLeft !== 0), left: view.hintsLeft, run: () => command("hint") },
    { ...aid("shuffle", "s", view.shufflesLeft !== 0), left: view.shufflesLeft, urged: view.status === "stuck" },
    {
      id: "pause",
      icon: paused ? "play" : "pause",
      label: t(paused ? "resume" : "pause"),
      key: "p",
      run: () => command(paused ? "resume" : "pause"),
      disabled: !running && !paused,
    },
  ];
}

export function Toolbar(props: Props) {
  const shown = tools(props);

  // Keys go to the engine even where the button is off, so that the player hears why nothing happened.
  useGameKeys((event) => {
    const key = keyName(event);
    if (event.repeat) return;
    if (key === "Escape") props.command("deselect");
    else if (key === "?") props.onOpen("help");
    else shown.find((tool) => tool.key === key)?.run();
  });

  return (
    <div class="toolbar">
      {shown.map(({ id, icon, label, key, run, disabled, left, urged, rapid }) => (
        <button
          key={id}
          type="button"
          class={urged ? "tool urged" : "tool"}
          data-tool={id}
          data-rapid={rapid || undefined}
          title={`${label} (${key.toUpperCase()})`}
          aria-keyshortcuts={key}
          disabled={disabled}
          onClick={run}
        >
          <Icon name={icon} />
          <span>
            {label} {typeof left === "number" && <b>{left}</b>}
          </span>
        </button>
      ))}
    </div>
  );
}
