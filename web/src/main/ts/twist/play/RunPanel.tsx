import { AheadButton } from "../course/CoursePanel";
import { MissedShortcut } from "../course/notes";
import { hintsAreOn, remember } from "../remembered";
import { t } from "../text";
import { type ActionsProps, RoundActions, SquareButton } from "./actions";
import { LatestTimes, runFigures } from "./figures";
import { MODES } from "./modes";
import { LessonLinks, RunNote } from "./RunNote";

export function RunPanel(props: ActionsProps) {
  const { view } = props;
  const mode = MODES[view.mode];
  const hints = hintsAreOn();
  const toggleHints = () => remember("hints", hints ? "off" : "on");
  return (
    <div class="ut-column ut-panel">
      <div class="ut-note">
        {mode.note?.(view) ?? <RunNote view={view} />}
        <MissedShortcut view={view} />
        {view.lesson && <LessonLinks lesson={view.lesson} leadsOn={!view.queue} />}
      </div>
      {(mode.figures ?? runFigures)(view)}
      <div class="ut-actions">
        {view.offersHints && <SquareButton icon="hint" title={t("hints")} aria-pressed={hints} onClick={toggleHints} />}
        {view.ahead ? (
          <AheadButton ahead={view.ahead} act={props.act} />
        ) : (
          (mode.actions?.(props) ?? <RoundActions {...props} />)
        )}
      </div>
      <div class="ut-roomy">{view.times && <LatestTimes times={view.times} />}</div>
    </div>
  );
}
