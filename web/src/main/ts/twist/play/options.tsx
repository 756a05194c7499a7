import type { PageLink, RunView } from "tsume-bridge";
import { Dialog } from "../../shell/Dialog";
import type { Changes, PageState } from "../../shell/pageState";
import { navigate } from "../../shell/route";
import { depths, pageAddress, puzzle, queryOf } from "../puzzle";
import { remember } from "../remembered";
import { t } from "../text";
import { useDraftOf } from "../useDraftOf";
import type { ModeView } from "./modes/ModeView";

type Options = PageLink["options"];

export interface FormProps {
  view: RunView;
  /** The options in use, under what has been chosen and not yet started. */
  chosen: PageState;
  choose(changes: Changes): void;
  /** The mode remembers the options, or just those to be `kept`. */
  start(options: Options, kept?: Options): void;
}

export function given(options: Options): PageState {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

export function addressOf({ mode, options }: PageLink): string {
  return pageAddress(mode, given(options));
}

/** Without options it is not yet fit to start. */
export function Start({ options, start }: { options: Options | undefined; start: FormProps["start"] }) {
  return (
    <button type="button" class="button primary" disabled={!options} onClick={() => options && start(options)}>
      {t("start")}
    </button>
  );
}

export function chosenDepths({ chosen }: FormProps): number[] {
  const listed = chosen.depth?.split(",") ?? [];
  return depths().filter((depth) => listed.includes(String(depth)));
}

export function DepthChoice(form: FormProps) {
  const ticked = chosenDepths(form);
  const toggle = (depth: number) =>
    form.choose({
      depth: depths()
        .filter((other) => ticked.includes(other) !== (other === depth))
        .join(),
    });
  return (
    <fieldset class="segmented ut-depths">
      <legend>{t("distances")}</legend>
      <div>
        {depths().map((depth) => (
          <label key={depth}>
            <input
              type="checkbox"
              class="unseen-input"
              checked={ticked.includes(depth)}
              onChange={() => toggle(depth)}
            />
            <span>{depth}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function depthLabel({ depth }: Options): string {
  return depth ? t("options.depthLabel", { n: depth }) : t("anyDistance");
}

/** For a mode whose one option is the distances to deal. */
export const depthOptions: ModeView["options"] = {
  label: ({ options }) => depthLabel(options),
  Form: (form) => (
    <>
      <DepthChoice {...form} />
      <p class="muted">{t("options.anyDistance")}</p>
      <Start start={form.start} options={{ depth: chosenDepths(form).join() || undefined }} />
    </>
  ),
};

interface Props {
  view: RunView;
  options: NonNullable<ModeView["options"]>;
  onClose(): void;
}

export function OptionsDialog({ view, options: { Form, title }, onClose }: Props) {
  const { mode } = view;
  const inUse = given(view.options);
  const [chosen, choose, discard] = useDraftOf(
    `${puzzle().identity}/${mode}/options`,
    String(new URLSearchParams(inUse)),
  );

  function start(options: Options, kept = options) {
    remember(mode, queryOf(given(kept)));
    discard();
    navigate(addressOf({ mode, options }));
  }

  return (
    <Dialog title={title?.() ?? t("options")} onClose={onClose}>
      <Form view={view} chosen={{ ...inUse, ...chosen }} choose={choose} start={start} />
    </Dialog>
  );
}
