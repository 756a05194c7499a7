import type { PuzzleView } from "tsume-bridge";
import { useTitle } from "../shell/hooks";
import { language, translator } from "../shell/language";
import messages from "./messages.json";
import { isNamed, puzzle } from "./puzzle";

export const t = translator(messages);

export const NO_FIGURE = "–";

export function seconds(millis: number | null): string {
  return millis === null ? NO_FIGURE : (millis / 1000).toFixed(2);
}

export function count(value: number): string {
  return value.toLocaleString(language.value);
}

export function titleOf({ name, titles }: Pick<PuzzleView, "name" | "titles">): string {
  return titles[language.value] ?? name;
}

/** Names the browser's tab after a page, and after the puzzle too if the address does. */
export function usePuzzleTitle(page: string): void {
  useTitle(isNamed() ? `${titleOf(puzzle())} · ${page}` : page);
}

export function mateIn(distance: number): string {
  return distance === 0 ? t("solved") : t("mateIn", { n: distance });
}
