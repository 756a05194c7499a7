import { Segmented } from "../../../shell/Segmented";
import { Stats } from "../../parts/Stats";
import { depths } from "../../puzzle";
import { t } from "../../text";
import { Start } from "../options";
import type { FormProps, ModeView } from "./ModeView";

const PACES = ["1", "2", "3", "5", "10"];

function Form({ chosen: { from = "", pace = "" }, choose, start }: FormProps) {
  const choice = (name: "from" | "pace", options: string[], value: string) => (
    <Segmented
      legend={t(`options.${name}`)}
      options={options}
      value={value}
      label={String}
      onChange={(option) => choose({ [name]: option })}
    />
  );
  return (
    <>
      {choice("from", depths().map(String), from)}
      {choice("pace", PACES, pace)}
      <Start start={start} options={{ from, pace }} />
    </>
  );
}

export const streak: ModeView = {
  group: "race",
  options: { label: ({ options }) => t("options.fromLabel", { n: options.from ?? "" }), Form },
  figures: (view) => <Stats of={{ "mode.streak": view.inARow, best: view.longestStreak }} />,
  category: ({ options: { from = "", pace = "" } }) => [
    t("options.fromLabel", { n: from }),
    t("records.pace", { n: pace }),
  ],
};
