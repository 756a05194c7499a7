import { Dialog } from "../../shell/Dialog";
import type { Changes, PageState } from "../../shell/pageState";
import { navigate } from "../../shell/route";
import { Segmented } from "../../shell/Segmented";
import { Picture } from "../board/Picture";
import { PieceTray, PositionField, SlotButtons, usePositionEntry } from "../board/PositionEntry";
import { MethodName } from "../method/MethodName";
import { type LessonView, lessonQuery, methodQuery } from "../method/view";
import { depths as allDepths, pageAddress, puzzle } from "../puzzle";
import { remember } from "../remembered";
import { TempoFields, tempoQuery } from "../tempo/TempoFields";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";
import type { RunView } from "./view";

const PACES = [1, 2, 3, 5, 10];

interface Props {
  view: RunView;
  /** What has been chosen and not yet started. */
  chosen: PageState;
  choose(changes: Changes): void;
  start(query: string, kept?: string): void;
}

/** An undefined query is not yet fit to start. */
function Start({ query, start }: { query: string | undefined; start: Props["start"] }) {
  return (
    <button type="button" class="button primary" disabled={query === undefined} onClick={() => start(query ?? "")}>
      {t("start")}
    </button>
  );
}

function among(options: number[], chosen: string | undefined, otherwise: number): number {
  return options.find((option) => String(option) === chosen) ?? otherwise;
}

function DepthOptions({ view, chosen, choose, start }: Props) {
  const depths = allDepths().filter((depth) => (chosen.depth ?? view.depths.join()).split(",").includes(String(depth)));
  const query = depths.length > 0 ? `depth=${depths}` : "";
  const toggle = (depth: number) =>
    choose({
      depth: allDepths()
        .filter((other) => depths.includes(other) !== (other === depth))
        .join(),
    });
  return (
    <>
      <fieldset class="segmented">
        <legend>{t("distances")}</legend>
        <div>
          {allDepths().map((depth) => (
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
        <a href={pageAddress("atlas")}>{t("options.pickCases")}</a>
      ) : (
        <p class="muted">{t("options.anyDistance")}</p>
      )}
      {view.tempo ? (
        <TempoFields
          tempo={view.tempo}
          label={t("start")}
          onStated={(times) => start([query, tempoQuery(times)].filter(Boolean).join("&"), query)}
        />
      ) : (
        <Start start={start} query={query || view.mode !== "drill" ? query : undefined} />
      )}
    </>
  );
}

function StreakOptions({ view, chosen, choose, start }: Props) {
  const from = among(allDepths(), chosen.from, view.depths[0] ?? 1);
  const pace = among(PACES, chosen.pace, view.pace);
  return (
    <>
      <Segmented
        legend={t("options.from")}
        options={allDepths()}
        value={from}
        label={String}
        onChange={(from) => choose({ from })}
      />
      <Segmented
        legend={t("options.pace")}
        options={PACES}
        value={pace}
        label={String}
        onChange={(pace) => choose({ pace })}
      />
      <Start start={start} query={`from=${from}&pace=${pace}`} />
    </>
  );
}

function LessonOptions({ lesson, chosen, choose, start }: Props & { lesson: LessonView }) {
  const stages = [...Array.from({ length: lesson.stageCount }, (_, index) => index + 1), 0];
  const stage = among(stages, chosen.stage, lesson.practised);
  return (
    <>
      <MethodName method={lesson} />
      <Segmented
        legend={t("stages")}
        options={stages}
        value={stage}
        label={(n) => String(n || t("all"))}
        onChange={(stage) => choose({ stage })}
      />
      <a href={pageAddress("method", methodQuery(lesson))}>{t("method.another")}</a>
      <Start start={start} query={lessonQuery(lesson, stage)} />
    </>
  );
}

function WaypointOptions({ waypoint, chosen, choose, start }: Props & { waypoint: string }) {
  const entry = usePositionEntry("edited" in chosen ? chosen : { position: waypoint }, (entered) =>
    choose({ ...entered, edited: 1 }),
  );
  return (
    <>
      <PieceTray entry={entry} />
      <div class="ut-board ut-editor">
        <Picture position={entry.placed} arrows={entry.solution?.arrows} />
        <SlotButtons entry={entry} />
      </div>
      <PositionField entry={entry} />
      <div class="ut-actions">
        <button type="button" class="button" onClick={() => entry.type(puzzle().waypoint ?? "")}>
          {t("options.spread")}
        </button>
        <Start start={start} query={entry.solution && `via=${entry.solution.position}`} />
      </div>
    </>
  );
}

export function OptionsDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const { mode, depths, pace, waypoint, lesson } = view;
  const inUse = [depths, pace, waypoint?.position, lesson && lessonQuery(lesson, lesson.practised)].join(" ");
  const [chosen, choose, discard] = useDraftOf(`utsuro/${mode}/options`, inUse);

  function start(query: string, kept = query) {
    remember(mode, kept);
    discard();
    navigate(pageAddress(mode, query));
  }

  const form = { view, chosen, choose, start };
  return (
    <Dialog title={t(view.waypoint ? "options.waypoint" : view.tempo ? "mode.fastest" : "options")} onClose={onClose}>
      {view.waypoint ? (
        <WaypointOptions {...form} waypoint={view.waypoint.position} />
      ) : view.lesson ? (
        <LessonOptions {...form} lesson={view.lesson} />
      ) : view.mode === "streak" ? (
        <StreakOptions {...form} />
      ) : (
        <DepthOptions {...form} />
      )}
    </Dialog>
  );
}
