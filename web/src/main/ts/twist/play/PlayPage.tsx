import "./play.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ModeId, RunView } from "tsume-bridge";
import { twist } from "../../bridge/twist";
import { Button } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { Dialog } from "../../shell/Dialog";
import { Icon, IconButton } from "../../shell/Icon";
import { openDialogs } from "../../shell/openDialogs";
import type { PageState } from "../../shell/pageState";
import { fullAddress, showAddress } from "../../shell/route";
import { Board } from "../board/Board";
import { TurnControls } from "../board/TurnControls";
import { CoursePanel, Dots } from "../course/CoursePanel";
import { taughtInstead, useGlimpse } from "../course/CourseStage";
import { Refused } from "../parts/Page";
import { linkAddress, offers, pageAddress, puzzle } from "../puzzle";
import { hintsAreOn, withLastChoice } from "../remembered";
import { t, usePuzzleTitle } from "../text";
import { Clock } from "./Clock";
import { KeysDialog } from "./KeysDialog";
import { MistakeReplay } from "./MistakeReplay";
import { MODES } from "./modes";
import { headline } from "./narration";
import { OptionsDialog } from "./OptionsDialog";
import { RunPanel } from "./RunPanel";
import { useRun } from "./useRun";

function ShareDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const link = fullAddress(linkAddress(view.link));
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
  const { options, hidesClock, solo } = MODES[view.mode];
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
  const replay = mistake && <MistakeReplay mistake={mistake} target={target} inMillis={view.tempo !== null} />;
  const { course } = view;
  const position = useGlimpse(view);
  const hinted = hintsAreOn() ? (view.hint?.best ?? []) : [];
  const timed = course ? course.step === "timed" && !view.waiting : !hidesClock && !view.exhausted;
  return (
    <div
      ref={area}
      class="ut-play"
      tabIndex={-1}
      data-status={view.status}
      data-position={view.position}
      data-step={course?.step}
    >
      <div class="ut-line ut-head">
        <h1>{t(`mode.${view.mode}`)}</h1>
        {options && (
          <Button data-options aria-haspopup="dialog" onClick={() => setDialog("options")}>
            <span>{options.label(view)}</span>
          </Button>
        )}
        <IconButton icon="keyboard" label={t("controls")} onClick={() => setDialog("keys")} />
        {!solo && (
          <IconButton icon="share" label={t("share")} disabled={view.round === 0} onClick={() => setDialog("share")} />
        )}
      </div>
      <div class="ut-bar ut-status">
        <p class="ut-line">
          {view.status === "won" && <Icon name="check" />}
          {view.status === "lost" && <Icon name="close" />}
          <strong data-headline>{headline(view)}</strong>
        </p>
        <div class="ut-timing">
          {timed && <Clock view={view} />}
          {course && course.rounds > 0 && <Dots course={course} />}
          {(view.secondTry || view.practice) && <span class="ut-badge">{t("secondTry")}</span>}
        </div>
      </div>
      <Board position={position} target={target} spin={spin} instead={taughtInstead(view) ?? replay}>
        <TurnControls enabled={view.canTurn} best={course?.guide?.turn ? [course.guide.turn] : hinted} onTurn={turn} />
        {view.waiting && !course && (
          <button type="button" class="ut-overlay ut-reveal" aria-label={t("start")} onClick={() => act("next")}>
            <span class="button primary">
              {t("start")}
              <kbd>{t("space")}</kbd>
            </span>
          </button>
        )}
      </Board>
      {course ? <CoursePanel view={view} course={course} act={act} /> : <RunPanel view={view} act={act} />}
      {!solo && (
        <nav class="ut-targets ut-roomy ut-other-modes" aria-label={t("modes")}>
          {puzzle().modes.map((mode) => (
            <a key={mode} href={pageAddress(mode)} aria-current={mode === view.mode ? "page" : undefined}>
              {t(`mode.${mode}`)}
            </a>
          ))}
        </nav>
      )}
      {dialog === "options" && <OptionsDialog view={view} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "share" && <ShareDialog view={view} onClose={close} />}
    </div>
  );
}

/** Opens a run, and names it in the address, by which a reload, Back or a discarded tab takes it up again. */
function openRun(mode: ModeId, chosen: Record<string, string>) {
  const { options, opened } = MODES[mode];
  const stated = { ...options?.defaults?.(chosen), ...chosen };
  const reply = twist.trySend("twist-run", "open", { ...stated, mode });
  if (reply.problem) return reply;
  showAddress(pageAddress(mode, { ...chosen, ...stated, run: reply.view.run }));
  opened?.(reply.view);
  return reply;
}

export function PlayPage({ mode, params }: { mode: ModeId; params: PageState }) {
  const [reply] = useState(() => withLastChoice(mode, params, (options) => openRun(mode, options)));
  if (reply.view) return <Play opened={reply.view} />;
  return <Refused problem={reply.problem} page={offers(mode) ? mode : ""} />;
}
