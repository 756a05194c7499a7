import type { RunView } from "tsume-bridge";
import { Dialog } from "../../shell/Dialog";
import type { Changes } from "../../shell/pageState";
import { writeQuery } from "../../shell/query";
import { navigate } from "../../shell/route";
import { pageAddress } from "../puzzle";
import { remember } from "../remembered";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";
import { MODES } from "./modes";

export function OptionsDialog({ view, onClose }: { view: RunView; onClose(): void }) {
  const { mode, options: inUse } = view;
  const form = MODES[mode].options;
  const [chosen, choose, discard] = useDraftOf(`${mode}/options`, writeQuery(inUse));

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
