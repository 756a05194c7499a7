import { send } from "../../bridge/send";
import type { Problem } from "../../bridge/types";
import { Button, LinkButton } from "../../shell/Button";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { readQuery } from "../../shell/query";
import { navigate } from "../../shell/route";
import { UnfinishedLink } from "../records/UnfinishedGames";
import { formatTime, gameAddress, levelAddress, t } from "../text";
import { CopyLinkButton, RestartButton, ReviewButton } from "./buttons";
import { MAP_ADDRESS } from "./level";
import type { GameProps } from "./NextSteps";
import { PracticeForm } from "./PracticeForm";
import { light } from "./useCoach";

interface Props extends GameProps {
  onClose(): void;
  onHelp(): void;
}

export function MenuDialog({ view, command, level, onClose, onHelp }: Props) {
  const { presets } = send("shisen-records", "history");

  function closeUnless(problem: Problem | undefined) {
    if (!problem) onClose();
    return problem;
  }

  function rewind() {
    command("rewind");
    closeUnless(command("resume"));
  }

  return (
    <Dialog title={t("newGame")} onClose={onClose}>
      <div class="preset-grid">
        {presets.map(({ preset, query, size, best }) => (
          <Button key={preset} onClick={() => closeUnless(command("start", readQuery(query)))}>
            {t(preset)}
            <small>
              {size.replace("x", "×")}
              {best !== null && ` · ${formatTime(best)}`}
            </small>
          </Button>
        ))}
        <LinkButton label={t("level.all")} href={MAP_ADDRESS} />
        <button type="button" class="button primary two-columns" onClick={() => navigate(gameAddress("daily=today"))}>
          {t("daily")}
        </button>
        <UnfinishedLink />
      </div>
      <div>
        <h3>{t("thisBoard")}</h3>
        <div class="button-grid">
          <CopyLinkButton view={view} />
          <RestartButton view={view} onRestart={() => closeUnless(command("restart"))} />
          {view.coached && (
            <>
              <ReviewButton view={view} />
              <Button label={t("rewind")} icon="undo" disabled={!view.canUndo} onClick={rewind} />
              {level?.next && <LinkButton label={t("level.skip")} icon="forward" href={levelAddress(level.next)} />}
              <label class="check whole-row">
                <input
                  type="checkbox"
                  checked={light.current.value === "on"}
                  onChange={(event) => light.set(event.currentTarget.checked ? "on" : "off")}
                />
                {t("light.show")}
              </label>
            </>
          )}
        </div>
      </div>
      <div class="toolbar menu-links">
        <a class="tool" href="#/shisen/trap">
          <Icon name="play" />
          {t("traps")}
        </a>
        <a class="tool" href="#/shisen/solve">
          <Icon name="check" />
          {t("solver")}
        </a>
        <a class="tool" href="#/shisen/make">
          <Icon name="pencil" />
          {t("make")}
        </a>
        <a class="tool" href="#/shisen/speed">
          <Icon name="stopwatch" />
          {t("speed")}
        </a>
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
      <PracticeForm view={view} start={(params) => closeUnless(command("start", params))} />
    </Dialog>
  );
}
