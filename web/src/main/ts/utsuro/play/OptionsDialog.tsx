import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { navigate } from "../../shell/route";
import { Segmented } from "../../shell/Segmented";
import { Picture } from "../board/Picture";
import { PieceTray, PositionField, SlotButtons, trySolve, usePositionEntry } from "../board/PositionEntry";
import { DEPTHS, figure } from "../figure";
import { type LessonView, methodQuery } from "../method/view";
import { remember } from "../remembered";
import { TempoFields } from "../tempo/TempoFields";
import { t } from "../text";
import type { Mode, RunView } from "./view";

const PACES = [1, 2, 3, 5, 10];

function start(mode: Mode, query: string, kept = query): void {
  remember(mode, kept);
  navigate(`#/utsuro/${mode}${query ? `?${query}` : ""}`);
}

/** An undefined query is not yet fit to start. */
function Start({ mode, query }: { mode: Mode; query: string | undefined }) {
  return (
    <button
      type="button"
      class="button primary"
      disabled={query === undefined}
      onClick={() => start(mode, query ?? "")}
    >
      {t("start")}
    </button>
  );
}

function DepthOptions({ view }: { view: RunView }) {
  const [depths, setDepths] = useState(view.depths);
  const query = depths.length > 0 ? `depth=${depths}` : "";
  const toggle = (depth: number) => setDepths(DEPTHS.filter((other) => depths.includes(other) !== (other === depth)));
  return (
    <>
      <fieldset class="segmented">
        <legend>{t("distances")}</legend>
        <div>
          {DEPTHS.map((depth) => (
            <label key={depth}>
              <input
                type="checkbox"
                class="unseen-input"
                checked={depths.includes(depth)}
                onChange={() => toggle(depth)}
              />
              <span>{depth}</span>
            </label>
          ))}
        </div>
      </fieldset>
      {view.mode === "drill" ? (
        <a href="#/utsuro/atlas">{t("options.pickCases")}</a>
      ) : (
        <p class="muted">{t("options.anyDistance")}</p>
      )}
      {view.tempo ? (
        <TempoFields
          tempo={view.tempo}
          label={t("start")}
          onStated={(times) => start(view.mode, query ? `${query}&${times}` : times, query)}
        />
      ) : (
        <Start mode={view.mode} query={query || view.mode !== "drill" ? query : undefined} />
      )}
    </>
  );
}

function StreakOptions({ view }: { view: RunView }) {
  const [from, setFrom] = useState(view.depths[0] ?? 1);
  const [pace, setPace] = useState(view.pace);
  return (
    <>
      <Segmented legend={t("options.from")} options={DEPTHS} value={from} label={String} onChange={setFrom} />
      <Segmented legend={t("options.pace")} options={PACES} value={pace} label={String} onChange={setPace} />
      <Start mode="streak" query={`from=${from}&pace=${pace}`} />
    </>
  );
}

function LessonOptions({ lesson }: { lesson: LessonView }) {
  const [stage, setStage] = useState(lesson.practised);
  const stages = Array.from({ length: lesson.stageCount }, (_, index) => index + 1);
  return (
    <>
      <Segmented
        legend={t("stages")}
        options={[...stages, 0]}
        value={stage}
        label={(n) => String(n || t("all"))}
        onChange={setStage}
      />
      <a href={`#/utsuro/method?${methodQuery(lesson)}`}>{t("method.another")}</a>
      <Start mode="lesson" query={`${methodQuery(lesson)}&stage=${stage}`} />
    </>
  );
}

function WaypointOptions({ waypoint }: { waypoint: string }) {
  const entry = usePositionEntry(trySolve(waypoint).view, () => undefined);
  return (
    <>
      <PieceTray entry={entry} />
      <div class="ut-board ut-editor">
        <Picture position={entry.placed} arrows={entry.solution?.arrows} />
        <SlotButtons entry={entry} />
      </div>
      <PositionField entry={entry} />
      <div class="ut-actions">
        <button type="button" class="button" onClick={() => entry.type(figure.spread)}>
          {t("options.spread")}
        </button>
        <Start mode="waypoint" query={entry.solution && `via=${entry.solution.position}`} />
      </div>
    </>
  );
}

export function OptionsDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  return (
    <Dialog title={t(view.waypoint ? "options.waypoint" : view.tempo ? "mode.fastest" : "options")} onClose={onClose}>
      {view.waypoint ? (
        <WaypointOptions waypoint={view.waypoint.position} />
      ) : view.lesson ? (
        <LessonOptions lesson={view.lesson} />
      ) : view.mode === "streak" ? (
        <StreakOptions view={view} />
      ) : (
        <DepthOptions view={view} />
      )}
    </Dialog>
  );
}
