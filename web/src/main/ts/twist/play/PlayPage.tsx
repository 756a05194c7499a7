import "./play.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { trySend } from "../../bridge/twist";
import { CopyButton } from "../../shell/CopyButton";
import { Dialog, openDialogs } from "../../shell/Dialog";
import { ErrorPage } from "../../shell/ErrorPage";
import { useTitle } from "../../shell/hooks";
import { Icon, IconButton } from "../../shell/Icon";
import { fullAddress, showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Board } from "../board/Board";
import { TurnControls } from "../board/TurnControls";
import { chooseLesson } from "../method/chosenLesson";
import { pageAddress } from "../puzzle";
import { rememberedTempo, withLastChoice } from "../remembered";
import { t } from "../text";
import { Clock } from "./Clock";
import { KeysDialog } from "./KeysDialog";
import { keyName } from "./keys";
import { MistakeReplay } from "./MistakeReplay";
import { headline } from "./narration";
import { OptionsDialog } from "./OptionsDialog";
import { RunPanel } from "./RunPanel";
import { hints, useRun } from "./useRun";
import { MODES, type Mode, type RunView } from "./view";

function optionsLabel({ mode, depths, cases, lesson }: RunView): string {
  if (lesson) return lesson.practised ? t("stage", { n: `${lesson.practised}/${lesson.stageCount}` }) : t("stage.all");
  if (mode === "fastest") return t("tempo");
  if (mode === "waypoint") return t("change");
  if (mode === "streak") return t("options.fromLabel", { n: depths.join() });
  if (cases.length > 0) return t("caseCount", { n: cases.length });
  return depths.length > 0 ? t("options.depthLabel", { n: depths.join(",") }) : t("anyDistance");
}

function ShareDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const link = fullAddress(pageAddress(view.mode, view.link.split("?")[1]));
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <p>{t("share.about")}</p>
      <input readOnly aria-label={t("share.link")} value={link} onFocus={(event) => event.currentTarget.select()} />
      <CopyButton label={t("share.copy")} text={link} />
    </Dialog>
  );
}

function Play({ opened }: { opened: RunView }) {
  const { view, spin, act } = useRun(opened);
  const [dialog, setDialog] = useState<"options" | "keys" | "share">();
  const area = useRef<HTMLDivElement>(null);
  const close = () => setDialog(undefined);
  useTitle(t(`mode.${view.mode}`));

  // Space starts the next round only while no button has the focus, and the buttons of a round go with it.
  const unobstructed = openDialogs.value === 0;
  useLayoutEffect(() => {
    if (unobstructed) area.current?.focus({ preventScroll: true });
  }, [unobstructed, view.status, view.start]);

  const mistake = view.result?.mistake;
  const target = view.waypointAhead ? view.waypoint?.position : view.lesson?.aim.target;
  return (
    <div ref={area} class="ut-play" tabIndex={-1} data-status={view.status} data-position={view.position}>
      <div class="ut-head">
        <h1>{t(`mode.${view.mode}`)}</h1>
        {view.mode !== "review" && (
          <button type="button" class="button" data-options aria-haspopup="dialog" onClick={() => setDialog("options")}>
            {optionsLabel(view)}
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
          {view.mode !== "free" && !view.queue?.exhausted && <Clock view={view} />}
          {(view.secondTry || view.practice) && <span class="ut-badge">{t("secondTry")}</span>}
        </div>
      </div>
      <div class="ut-stage">
        <div>
          <Board position={view.position} target={target} spin={spin} hidden={Boolean(mistake)}>
            <TurnControls
              enabled={view.canTurn}
              best={hints.current.value === "on" ? (view.hint?.best ?? []) : []}
              keyName={(move) => keyName(move).slice(0, 2)}
              onTurn={act}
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
          {mistake && <MistakeReplay mistake={mistake} target={target} inMillis={view.tempo !== undefined} />}
        </div>
      </div>
      <RunPanel view={view} act={act} />
      <nav class="ut-other-modes" aria-label={t("modes")}>
        {MODES.map((mode) => (
          <a key={mode} href={pageAddress(mode)} aria-current={mode === view.mode ? "page" : undefined}>
            {t(`mode.${mode}`)}
          </a>
        ))}
      </nav>
      {dialog === "options" && <OptionsDialog view={view} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "share" && <ShareDialog view={view} onClose={close} />}
    </div>
  );
}

/** Opens a run, and names it in the address, by which a reload, Back or a discarded tab takes it up again. */
function openRun(mode: Mode, options: Record<string, string>) {
  const reply = trySend<RunView>("twist-run", "open", { ...rememberedTempo(), ...options, mode });
  if (reply.problem) return reply;
  const { run, tempo, lesson } = reply.view;
  const stated = mode === "fastest" && tempo && { turn: String(tempo.turn), hop: String(tempo.hop) };
  const query = new URLSearchParams({ ...options, ...stated, run: String(run) });
  showAddress(pageAddress(mode, query.toString().replaceAll("%2C", ",")));
  if (mode === "lesson" && lesson) chooseLesson(lesson, lesson.practised);
  return reply;
}

export function PlayPage({ mode, params }: { mode: Mode; params: Record<string, string> }) {
  const [reply] = useState(() => withLastChoice(mode, params, (options) => openRun(mode, options)));
  if (reply.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn={pageAddress(mode)} />;
  return <Play opened={reply.view} />;
}
