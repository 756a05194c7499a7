import type { PageLink, RunView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import type { Changes, PageState } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { depths, pageAddress } from "../puzzle";
import { t } from "../text";
import type { ModeView } from "./modes/ModeView";

export interface FormProps {
  view: RunView;
  /** The options in use, under what has been chosen and not yet started. */
  chosen: Partial<PageState>;
  choose(changes: Changes): void;
  /** The mode remembers the options, or just those to be `kept`. */
  start(options: Changes, kept?: Changes): void;
}

export function linkAddress({ mode, options }: PageLink): string {
  return pageAddress(mode, options);
}

/** Without options it is not yet fit to start. */
export function Start({ options, start }: { options: Changes | undefined; start: FormProps["start"] }) {
  return <Button primary label={t("start")} disabled={!options} onClick={() => options && start(options)} />;
}

/** The ticked distances as an option, if there are any. */
export function chosenDepth({ chosen }: FormProps): string | undefined {
  const listed = chosen.depth?.split(",") ?? [];
  return (
    depths()
      .filter((depth) => listed.includes(String(depth)))
      .join() || undefined
  );
}

export function DepthChoice(form: FormProps) {
  const ticked = chosenDepth(form)?.split(",").map(Number) ?? [];
  const toggled = (depth: number) => depths().filter((other) => ticked.includes(other) !== (other === depth));
  const toggle = (depth: number) => form.choose({ depth: toggled(depth).join() });
  return <Segmented legend={t("distances")} options={depths()} value={ticked} label={String} onChange={toggle} />;
}

export function depthLabel({ depth }: PageLink["options"]): string {
  return depth ? t("options.depthLabel", { n: depth }) : t("anyDistance");
}

/** For a mode whose one option is the distances to deal. */
export const depthOptions: ModeView["options"] = {
  label: ({ options }) => depthLabel(options),
  Form: (form) => (
    <>
      <DepthChoice {...form} />
      <p class="muted">{t("options.anyDistance")}</p>
      <Start start={form.start} options={{ depth: chosenDepth(form) }} />
    </>
  ),
};
