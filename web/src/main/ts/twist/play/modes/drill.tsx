import { pageAddress } from "../../puzzle";
import { t } from "../../text";
import { chosenDepth, DepthChoice, depthLabel, Start } from "../options";
import type { FormProps, ModeView } from "./ModeView";

function Form(form: FormProps) {
  const depth = chosenDepth(form);
  return (
    <>
      <DepthChoice {...form} />
      <a href={pageAddress("atlas")}>{t("options.pickCases")}</a>
      <Start start={form.start} options={depth ? { depth } : undefined} />
    </>
  );
}

export const drill: ModeView = {
  group: "practise",
  options: {
    label: ({ options }) =>
      options.cases ? t("caseCount", { n: options.cases.split(",").length }) : depthLabel(options),
    Form,
  },
};
