import type { GameView } from "tsume-bridge";
import { Button, LinkButton } from "../../shell/Button";
import { levelAddress, t } from "../text";
import { RestartButton, ReviewButton } from "./buttons";
import { type LevelGuide, MAP_ADDRESS } from "./level";
import { ShareButton } from "./ShareButton";
import type { Command } from "./useGame";

export interface GameProps {
  view: GameView;
  command: Command;
  level?: LevelGuide;
}

function WayOn({ view: { day, trap, status }, command, level }: GameProps) {
  if (level) {
    const onward = level.next !== null && status === "won";
    return (
      <>
        <LinkButton label={t("level.map")} icon="back" primary={status === "won" && !onward} href={MAP_ADDRESS} />
        {level.next !== null && (
          <LinkButton
            label={t(onward ? "level.next" : "level.skip")}
            primary={onward}
            href={levelAddress(level.next)}
          />
        )}
      </>
    );
  }
  const [address, label] = trap
    ? [`#/shisen/trap?grade=${status === "won" ? trap.nextGrade : trap.grade}`, t("trap.next")]
    : ["#/shisen/daily", t("calendar")];
  return trap || day ? (
    <LinkButton label={label} primary href={address} />
  ) : (
    <Button label={t("newGame")} primary onClick={() => command("next")} />
  );
}

/** What a player can do once a game is over. */
export function NextSteps(props: GameProps) {
  const { view, command, level } = props;
  const lostLevel = !!level && view.status === "lost";
  return (
    <div class="button-grid">
      {!lostLevel && <ShareButton view={view} />}
      <RestartButton view={view} primary={lostLevel} onRestart={() => command("restart")} />
      <ReviewButton view={view} />
      <WayOn {...props} />
    </div>
  );
}
