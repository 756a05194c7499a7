import type { PageLink } from "tsume-bridge";
import { Button } from "../../shell/Button";
import type { Changes } from "../../shell/pageState";
import { Segmented } from "../../shell/Segmented";
import { depths } from "../puzzle";
import { t } from "../text";
import type { FormProps, ModeView } from "./modes/ModeView";

/** Without options it is not yet fit to start. */
export function Start({ options, start }: { options: Changes | undefined; start: FormProps["start"] }) {
  return <Button primary label={t("start")} disabled={!options} onClick={() => options && start(options)} />;
}

function tickedDepths({ chosen }: FormProps): number[] {
  return depths().filter((depth) => chosen.depth?.split(",").includes(String(depth)));
}

/** The ticked distances as an option, if there are any. */
export function chosenDepth(form: FormProps): string | undefined {
  return tickedDepths(form).join() || undefined;
}

export function DepthChoice(form: FormProps) {
  const ticked = tickedDepths(form);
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
