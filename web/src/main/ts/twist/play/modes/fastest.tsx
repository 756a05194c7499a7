import { rememberedTempo } from "../../remembered";
import { TempoFields, tempoOptions } from "../../tempo/TempoFields";
import { t } from "../../text";
import { runFigures } from "../figures";
import { chosenDepths, DepthChoice, depthLabel, type FormProps } from "../options";
import type { ModeView } from "./ModeView";

function Form(form: FormProps) {
  const depth = chosenDepths(form).join() || undefined;
  return (
    <>
      <DepthChoice {...form} />
      <p class="muted">{t("options.anyDistance")}</p>
      {form.view.tempo && (
        <TempoFields
          tempo={form.view.tempo}
          label={t("start")}
          onStated={(times) => form.start({ depth, ...tempoOptions(times) }, { depth })}
        />
      )}
    </>
  );
}

export const fastest: ModeView = {
  options: {
    label: () => t("tempo"),
    title: () => t("mode.fastest"),
    Form,
    defaults: () => tempoOptions(rememberedTempo()),
  },
  figures: runFigures,
  category: ({ options }) => [
    depthLabel(options),
    t("records.tempo", { turn: Number(options.turn) / 1000, hop: Number(options.hop) / 1000 }),
  ],
};
