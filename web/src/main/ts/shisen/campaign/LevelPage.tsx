import { useMemo } from "preact/hooks";
import type { CampaignScreenGuide, Chapter } from "tsume-bridge";
import { campaign } from "../../bridge/campaign";
import { ErrorPage } from "../../shell/ErrorPage";
import { route } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { useUsualSet } from "../board/look";
import { GamePage } from "../game/GamePage";
import { MAP_ADDRESS } from "../game/level";
import { lessonOf, levelName, t } from "./text";

const IN_MAHJONG: Chapter[] = ["walls", "three-bends", "closed-border", "groups", "rows-out", "columns-out", "traps"];

function Level({ name, chapter, advised, query, next }: CampaignScreenGuide) {
  useUsualSet(IN_MAHJONG.includes(chapter) ? "mahjong" : "pictures");
  const lesson = lessonOf(name) ?? (advised ? t(`advice.${chapter}`) : t("named", { name: levelName(name) }));
  return <GamePage level={{ query, lesson, next }} />;
}

export function LevelPage() {
  const { number } = route.value.params;
  const { view, problem } = useMemo(() => campaign.trySend("campaign", "level", { number }), [number]);
  return problem ? <ErrorPage message={describeProblem(problem)} wayOn={MAP_ADDRESS} /> : <Level {...view} />;
}
