import type { Tempo } from "tsume-bridge";
import { rememberedTempo } from "../../remembered";
import { TempoFields } from "../../tempo/TempoFields";
import { t } from "../../text";
import { chosenDepth, DepthChoice, depthLabel } from "../options";
import type { FormProps, ModeView } from "./ModeView";

function Form(form: FormProps) {
  const depth = chosenDepth(form);
  const start = (times: Tempo) => form.start({ depth, ...times }, { depth });
  return (
    <>
      <DepthChoice {...form} />
      <p class="muted">{t("options.anyDistance")}</p>
      {form.view.tempo && <TempoFields tempo={form.view.tempo} label={t("start")} onStated={start} />}
    </>
  );
}

export const fastest: ModeView = {
  group: "race",
  options: {
    label: () => t("tempo"),
    title: () => t("mode.fastest"),
    Form,
    defaults: rememberedTempo,
  },
  category: ({ options }) => [
    depthLabel(options),
    t("records.tempo", { turn: Number(options.turn) / 1000, hop: Number(options.hop) / 1000 }),
  ],
};
