import type { BoardView } from "tsume-bridge";
import { translator } from "../../shell/language";
import messages from "./messages.json";

export const t = translator(messages);

/** A sentence for each rule that the floor shows. */
export function describeRules({ sliding, closedBorder }: BoardView): string[] {
  const slides = sliding && sliding.slide !== "none" ? [t(`slide.${sliding.slide}`)] : [];
  return closedBorder ? [...slides, t("closedBorder")] : slides;
}
