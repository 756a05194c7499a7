import { Segmented } from "../../../shell/Segmented";
import { Figures } from "../../Figures";
import { depths } from "../../puzzle";
import { t } from "../../text";
import { type FormProps, Start } from "../options";
import type { ModeView } from "./ModeView";

const PACES = ["1", "2", "3", "5", "10"];

function Form({ chosen: { from = "", pace = "" }, choose, start }: FormProps) {
  return (
    <>
      <div class="ut-depths">
        <Segmented
          legend={t("options.from")}
          options={depths().map(String)}
          value={from}
          label={String}
          onChange={(from) => choose({ from })}
        />
      </div>
      <Segmented
        legend={t("options.pace")}
        options={PACES}
        value={pace}
        label={String}
        onChange={(pace) => choose({ pace })}
      />
      <Start start={start} options={{ from, pace }} />
    </>
  );
}

export const streak: ModeView = {
  options: { label: ({ options }) => t("options.fromLabel", { n: options.from ?? "" }), Form },
  figures: (view) => (
    <Figures
      items={[
        [t("mode.streak"), view.inARow],
        [t("best"), view.longestStreak],
      ]}
    />
  ),
  category: ({ options: { from = "", pace = "" } }) => [
    t("options.fromLabel", { n: from }),
    t("records.pace", { n: pace }),
  ],
};
