import type { GameView } from "tsume-bridge";
import { BONUS_GROUPS } from "../board/faces";
import { describeRules } from "../board/text";
import { t } from "../text";

function describeMatching({ groups }: GameView): string[] {
  if (groups.length === 0) return [];
  return [t(groups.join() === Object.keys(BONUS_GROUPS).join() ? "rule.flowers" : "rule.groups")];
}

/** A sentence for each rule that is not the standard one. */
export function specialRules(view: GameView): string[] {
  const bends = view.bends === 2 ? [] : [t(view.bends === 1 ? "rule.oneBend" : "rule.threeBends")];
  return [...bends, ...describeRules(view), ...describeMatching(view)];
}

/** Also those that the page shows without words. */
export function allSpecialRules(view: GameView): string[] {
  const limit = view.level?.limitSeconds;
  return [
    ...specialRules(view),
    ...(view.walls.length > 0 ? [t("rule.walls")] : []),
    ...(limit ? [t("rule.countdown", { seconds: limit })] : []),
  ];
}
