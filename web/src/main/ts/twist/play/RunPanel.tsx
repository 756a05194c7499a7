import { Icon } from "../../shell/Icon";
import { t } from "../text";
import { type ActionsProps, RoundActions } from "./actions";
import { LatestTimes } from "./figures";
import { hintsAreOn, toggleHints } from "./hints";
import { MODES } from "./modes";
import { LessonLinks, RunNote } from "./RunNote";

export function RunPanel(props: ActionsProps) {
  const { view } = props;
  const mode = MODES[view.mode];
  return (
    <div class="ut-panel">
      <div class="ut-note">
        {mode.note?.(view) ?? <RunNote view={view} />}
        {view.lesson && <LessonLinks lesson={view.lesson} leadsOn={!view.queue} />}
      </div>
      {mode.figures(view)}
      <div class="ut-actions">
        {view.offersHints && (
          <button
            type="button"
            class="button ut-square"
            aria-label={t("hints")}
            title={t("hints")}
            aria-pressed={hintsAreOn()}
            onClick={toggleHints}
          >
            <Icon name="hint" />
          </button>
        )}
        {mode.actions?.(props) ?? <RoundActions {...props} />}
      </div>
      {view.times && (
        <div class="ut-roomy">
          <LatestTimes times={view.times} />
        </div>
      )}
    </div>
  );
}
