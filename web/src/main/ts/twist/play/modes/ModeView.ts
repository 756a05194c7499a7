import type { ComponentChildren, FunctionComponent } from "preact";
import type { ProgressViewBests, RunView } from "tsume-bridge";
import type { Changes, PageState } from "../../../shell/pageState";
import type { ActionsProps } from "../actions";

export interface FormProps {
  view: RunView;
  /** The options in use, under what has been chosen and not yet started. */
  chosen: Partial<PageState>;
  choose(changes: Changes): void;
  /** The mode remembers the options, or just those to be `kept`. */
  start(options: Changes, kept?: Changes): void;
}

/** What one mode draws. A part that it leaves out, or answers with undefined, is drawn as in any mode. */
export interface ModeView {
  options?: {
    /** For the button that opens the form. */
    label(view: RunView): string;
    title?(): string;
    Form: FunctionComponent<FormProps>;
    /** What an address stands for where it is silent. */
    defaults?(stated: PageState): Changes;
  };
  figures?(view: RunView): ComponentChildren;
  headline?(view: RunView): string | undefined;
  note?(view: RunView): ComponentChildren;
  actions?(props: ActionsProps): ComponentChildren;
  hidesClock?: true;
  /** It is not listed with the other modes, and its page offers neither them nor a link to share. */
  solo?: true;
  /** Where the modes page lists it, if not under "more". */
  group?: "first" | "practise" | "race";
  /** On the modes page, beside its name and under its description. */
  card?: { badge?(): ComponentChildren; detail?(): ComponentChildren };
  /** On the progress page: the text of the link to a category of records, and what else sets it apart. */
  category?(bests: ProgressViewBests): [name: string, detail: ComponentChildren];
  opened?(view: RunView): void;
}
