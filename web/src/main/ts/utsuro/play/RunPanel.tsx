import { Icon } from "../../shell/Icon";
import { language } from "../../shell/language";
import { Moves } from "../board/Moves";
import { Figures } from "../Figures";
import { type LessonView, lessonAddress, methodQuery } from "../method/view";
import { count, NO_FIGURE, seconds, t } from "../text";
import { keyName } from "./keys";
import { hints } from "./useRun";
import type { RunView, Times } from "./view";

interface Props {
  view: RunView;
  act(action: string): void;
}

const MOST_MOVES_SHOWN = 10;

function ExtraTurns({ count, start }: { count: number; start: string | null }) {
  return (
    <a href={`#/utsuro/solve?position=${start}`} title={t("shortest")}>
      +{count}
    </a>
  );
}

function RaceFigures({ view, times }: { view: RunView; times: Times }) {
  const won = view.status === "won" ? view.result : undefined;
  return (
    <>
      {view.status !== "lost" && (won || !view.waypoint) && (
        <Figures
          items={[
            [t("firstMove"), seconds(won?.thinkingMillis ?? null)],
            [t("turning"), seconds(won?.turningMillis ?? null)],
            [t("extraTurns"), won ? <ExtraTurns key="extra" count={won.extraTurns} start={view.start} /> : NO_FIGURE],
          ]}
        />
      )}
      <Figures
        items={[
          [t("best"), seconds(times.best)],
          ["ao5", seconds(times.ao5)],
          ["ao12", seconds(times.ao12)],
        ]}
      />
    </>
  );
}

function RunFigures({ view }: { view: RunView }) {
  const solved: [string, string] = [t("solvedCount"), `${view.solved}/${view.played}`];
  if (view.times) return <RaceFigures view={view} times={view.times} />;
  if (view.queue)
    return <Figures items={[[t("due"), count(view.queue.due)], [t("inQueue"), count(view.queue.size)], solved]} />;
  if (view.mode === "streak")
    return (
      <Figures
        items={[
          [t("mode.streak"), view.inARow],
          [t("best"), view.longestStreak],
        ]}
      />
    );
  if (view.mode !== "free") return <Figures items={[solved, [t("inARow"), view.inARow]]} />;
  const distance = hints.current.value === "on" ? view.hint?.distance : undefined;
  return (
    <Figures
      items={[
        [t("turnCount"), view.moves.length],
        [t("distance"), distance ?? NO_FIGURE],
      ]}
    />
  );
}

function LessonLinks({ lesson }: { lesson: LessonView }) {
  const { practised, stageCount, shapes } = lesson;
  const following = practised < stageCount ? practised + 1 : 0;
  return (
    <p class="ut-links">
      <a href={`#/utsuro/method?${methodQuery(lesson)}`}>
        {practised ? t("stage.shapes", { n: count(shapes) }) : t("sheet")}
      </a>
      {practised > 0 && <a href={lessonAddress(lesson, following)}>{t(following ? "stage.next" : "stage.all")} ›</a>}
    </p>
  );
}

function Note({ view }: { view: RunView }) {
  const { queue, result, hint, waypoint } = view;
  if (queue?.exhausted) {
    if (queue.earliestDue === null) return <p class="muted">{t("review.how")}</p>;
    const date = new Date(queue.earliestDue).toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return <p class="muted">{t("review.next", { date })}</p>;
  }
  if (result?.mistake)
    return (
      <Moves
        label={t(view.tempo ? "fastest" : view.lesson ? "mode.lesson" : "shortest")}
        moves={result.mistake.solution}
      />
    );
  if (result && view.times)
    return (
      <div class="ut-roomy">
        <Moves label={t("shortest")} moves={result.shortest} />
      </div>
    );
  const hinted = hints.current.value === "on" && hint && hint.best.length > 0;
  if (waypoint || hinted) {
    return (
      <>
        {waypoint && <Moves label={t("waypoint.moves")} moves={waypoint.moves} />}
        {hinted && <Moves label={t("bestToGo", { n: hint.distance })} moves={hint.best} />}
      </>
    );
  }
  if (view.lesson) return <LessonLinks lesson={view.lesson} />;
  if (view.times) return <p class="ut-roomy muted">{t(`about.${view.mode}`)}</p>;
  if (view.moves.length === 0) return <p class="muted">{t(`about.${view.mode}`)}</p>;
  const cut = view.moves.length > MOST_MOVES_SHOWN ? " …" : "";
  return <Moves label={t("youPlayed") + cut} moves={view.moves.slice(-MOST_MOVES_SHOWN)} />;
}

function Actions({ view, act }: Props) {
  const button = (action: "next" | "again" | "undo" | "give-up", label: string, enabled = true) => (
    <button
      key={action}
      aria-label={label}
      type="button"
      class={action === "next" && view.result ? "button primary" : "button"}
      disabled={!enabled}
      onClick={() => act(action)}
    >
      {label}
      <kbd>{keyName(action)}</kbd>
    </button>
  );
  if (view.queue?.exhausted) {
    return (
      <a class="button primary" href="#/utsuro/drill">
        {t("mode.drill")}
      </a>
    );
  }
  if (view.mode === "free") {
    return (
      <>
        {button("undo", t("action.undo"), view.canUndo)}
        {button("again", t("restart"))}
        {button("next", t("scramble"))}
      </>
    );
  }

  const endsRun = view.mode === "train" || (view.mode === "streak" && (view.status === "lost" || view.secondTry));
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
      {view.result ? button("again", t("action.again")) : button("give-up", t("action.give-up"), view.running)}
      {/* It keeps its place during a round, so that a late or double tap cannot land on giving up. */}
      {button("next", t(endsRun ? "newRun" : "action.next"), view.result !== undefined || view.secondTry)}
    </>
  );
}

function History({ times }: { times: Times }) {
  return (
    <div class="ut-roomy muted">
      <p>
        {t("latest")}: {times.latest.map(seconds).join(", ") || NO_FIGURE}
      </p>
      {times.bestAo5 !== null && (
        <p>
          {t("bestAverages", { ao5: seconds(times.bestAo5), ao12: seconds(times.bestAo12), n: count(times.count) })}
        </p>
      )}
    </div>
  );
}

export function RunPanel({ view, act }: Props) {
  const hinting = hints.current.value === "on";
  const offersHints = view.mode === "free" || ((view.waypoint || view.lesson) && !view.result);
  return (
    <div class="ut-panel">
      <div class="ut-note">
        <Note view={view} />
      </div>
      <RunFigures view={view} />
      <div class="ut-actions">
        {offersHints && (
          <button
            type="button"
            class="button ut-square"
            aria-label={t("hints")}
            title={t("hints")}
            aria-pressed={hinting}
            onClick={() => hints.set(hinting ? "off" : "on")}
          >
            <Icon name="hint" />
          </button>
        )}
        <Actions view={view} act={act} />
      </div>
      {view.times && <History times={view.times} />}
    </div>
  );
}
