import type { RunView } from "tsume-bridge";
import { Dialog } from "../../shell/Dialog";
import type { Changes } from "../../shell/pageState";
import { navigate } from "../../shell/route";
import { pageAddress, puzzle, queryOf } from "../puzzle";
import { remember } from "../remembered";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";
import { MODES } from "./modes";

export function OptionsDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const { mode, options: inUse } = view;
  const form = MODES[mode].options;
  const basis = String(new URLSearchParams(queryOf(inUse)));
  const [chosen, choose, discard] = useDraftOf(`${puzzle().identity}/${mode}/options`, basis);

  function start(options: Changes, kept = options) {
    remember(mode, kept);
    discard();
    navigate(pageAddress(mode, options));
  }

  return (
    <Dialog title={form?.title?.() ?? t("options")} onClose={onClose}>
      {form && <form.Form view={view} chosen={{ ...inUse, ...chosen }} choose={choose} start={start} />}
    </Dialog>
  );
}
