import "./play.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ModeId, RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { CopyButton } from "../../shell/CopyButton";
import { Dialog } from "../../shell/Dialog";
import { ErrorPage } from "../../shell/ErrorPage";
import { Icon, IconButton } from "../../shell/Icon";
import { openDialogs } from "../../shell/openDialogs";
import { fullAddress, showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Board } from "../board/Board";
import { TurnControls } from "../board/TurnControls";
import { pageAddress } from "../puzzle";
import { withLastChoice } from "../remembered";
import { t, usePuzzleTitle } from "../text";
import { Clock } from "./Clock";
import { hintsAreOn } from "./hints";
import { KeysDialog } from "./KeysDialog";
import { turnKey } from "./keys";
import { MistakeReplay } from "./MistakeReplay";
import { MODES } from "./modes";
import { headline } from "./narration";
import { addressOf, given, OptionsDialog } from "./options";
import { RunPanel } from "./RunPanel";
import { useRun } from "./useRun";

function ShareDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const link = fullAddress(addressOf(view.link));
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <p>{t("share.about")}</p>
      <input readOnly aria-label={t("share.link")} value={link} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton label={t("share.copy")} text={link} />
    </Dialog>
  );
}

function Play({ opened }: { opened: RunView }) {
  const { view, spin, act, turn } = useRun(opened);
  const { options, hidesClock } = MODES[view.mode];
  const [{ modes }] = useState(() => twist.send("twist-progress", "offer"));
  const [dialog, setDialog] = useState<"options" | "keys" | "share">();
  const area = useRef<HTMLDivElement>(null);
  const close = () => setDialog(undefined);
  usePuzzleTitle(t(`mode.${view.mode}`));

  // Space starts the next round only while no button has the focus, and the buttons of a round go with it.
  const unobstructed = openDialogs.value === 0;
  useLayoutEffect(() => {
    if (unobstructed) area.current?.focus({ preventScroll: true });
  }, [unobstructed, view.status, view.start]);

  const mistake = view.result?.mistake;
  const target = view.target ?? undefined;
  return (
    <div ref={area} class="ut-play" tabIndex={-1} data-status={view.status} data-position={view.position}>
      <div class="ut-head">
        <h1>{t(`mode.${view.mode}`)}</h1>
        {options && (
          <button type="button" class="button" data-options aria-haspopup="dialog" onClick={() => setDialog("options")}>
            <span>{options.label(view)}</span>
          </button>
        )}
        <IconButton icon="keyboard" label={t("controls")} onClick={() => setDialog("keys")} />
        <IconButton icon="share" label={t("share")} disabled={view.round === 0} onClick={() => setDialog("share")} />
      </div>
      <div class="ut-status">
        <p>
          {view.status === "won" && <Icon name="check" />}
          {view.status === "lost" && <Icon name="close" />}
          <strong data-headline>{headline(view)}</strong>
        </p>
        <div class="ut-timing">
          {!hidesClock && !view.exhausted && <Clock view={view} />}
          {(view.secondTry || view.practice) && <span class="ut-badge">{t("secondTry")}</span>}
        </div>
      </div>
      <div class="ut-stage">
        <div>
          <Board position={view.position} target={target} spin={spin} hidden={Boolean(mistake)}>
            <TurnControls
              enabled={view.canTurn}
              best={hintsAreOn() ? (view.hint?.best ?? []) : []}
              keyName={(move) => turnKey(move).slice(0, 2)}
              onTurn={turn}
            />
            {view.waiting && (
              <button type="button" class="ut-reveal" aria-label={t("start")} onClick={() => act("next")}>
                <span class="button primary">
                  {t("start")}
                  <kbd>{t("space")}</kbd>
                </span>
              </button>
            )}
          </Board>
          {mistake && <MistakeReplay mistake={mistake} target={target} inMillis={view.tempo !== null} />}
        </div>
      </div>
      <RunPanel view={view} act={act} />
      <nav class="ut-other-modes" aria-label={t("modes")}>
        {modes.map((mode) => (
          <a key={mode} href={pageAddress(mode)} aria-current={mode === view.mode ? "page" : undefined}>
            {t(`mode.${mode}`)}
          </a>
        ))}
      </nav>
      {dialog === "options" && options && <OptionsDialog view={view} options={options} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "share" && <ShareDialog view={view} onClose={close} />}
    </div>
  );
}

/** Opens a run, and names it in the address, by which a reload, Back or a discarded tab takes it up again. */
function openRun(mode: ModeId, chosen: Record<string, string>) {
  const { options, opened } = MODES[mode];
  const stated = given({ ...options?.defaults?.(), ...chosen });
  const reply = twist.trySend("twist-run", "open", { ...stated, mode });
  if (reply.problem) return reply;
  showAddress(pageAddress(mode, { ...chosen, ...stated, run: String(reply.view.run) }));
  opened?.(reply.view);
  return reply;
}

export function PlayPage({ mode, params }: { mode: ModeId; params: Record<string, string> }) {
  const [reply] = useState(() => withLastChoice(mode, params, (options) => openRun(mode, options)));
  if (reply.view) return <Play opened={reply.view} />;
  const offered = twist.send("twist-progress", "offer").modes.includes(mode);
  return <ErrorPage message={describeProblem(reply.problem)} wayOn={pageAddress(offered ? mode : "")} />;
}
