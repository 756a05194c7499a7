import { type Params, send } from "../../bridge/send";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { navigate } from "../../shell/route";
import { formatTime, gameAddress, t } from "../text";
import type { GameView, PresetHistory } from "../view";
import { CopyLinkButton, RestartButton } from "./Panels";
import { PracticeForm } from "./PracticeForm";
import type { Command } from "./useGame";

interface Props {
  view: GameView;
  command: Command;
  onClose(): void;
  onHelp(): void;
}

export function MenuDialog({ view, command, onClose, onHelp }: Props) {
  const { presets } = send<{ presets: PresetHistory[] }>("shisen-records", "history");

  function closeAfter(name: string, params?: Params) {
    const problem = command(name, params);
    if (!problem) onClose();
    return problem;
  }

  function playDaily() {
    onClose();
    navigate(gameAddress("daily=today"));
  }

  return (
    <Dialog title={t("newGame")} onClose={onClose}>
      <div class="preset-grid">
        {presets.map(({ preset, size, best }) => (
          <button key={preset} type="button" class="button" onClick={() => closeAfter("new", { board: preset })}>
            {t(preset)}
            <small>
              {size.replace("x", "×")}
              {best !== null && ` · ${formatTime(best)}`}
            </small>
          </button>
        ))}
        <button type="button" class="button primary whole-row" onClick={playDaily}>
          {t("daily")}
        </button>
      </div>
      <PracticeForm view={view} start={(params) => closeAfter("new", params)} />
      <div>
        <h3>{t("thisBoard")}</h3>
        <div class="button-grid">
          <CopyLinkButton view={view} />
          <RestartButton view={view} onClick={() => closeAfter("restart")} />
        </div>
      </div>
      <div class="toolbar menu-links">
        <a class="tool" href="#/shisen/daily">
          <Icon name="calendar" />
          {t("calendar")}
        </a>
        <a class="tool" href="#/shisen/history">
          <Icon name="chart" />
          {t("history")}
        </a>
        <button type="button" class="tool" onClick={onHelp}>
          <Icon name="help" />
          {t("help")}
        </button>
      </div>
    </Dialog>
  );
}
