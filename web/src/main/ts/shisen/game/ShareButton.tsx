import { useCallback } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { CopyButton } from "../../shell/CopyButton";
import { boast, gameAddress, gameTitle, t } from "../text";
import { CopyLinkButton } from "./buttons";

/** Copies a finished game's result, whose link is a race against it, or else the link to its board. */
export function ShareButton({ view }: { view: GameView }) {
  const day = view.status === "won" && view.record?.exclusion === null ? view.day : null;
  // Writing the race replays the whole game, which would hold up the winning tap.
  const result = useCallback(() => {
    const heading = day ? t("daily.boast", { day }) : t("boast", { game: gameTitle(view) });
    const address = gameAddress(view.query, send("shisen", "challenge").race);
    return boast(heading, view.score, (day && view.record?.streak) || 0, address);
  }, [view]);
  if (!day && !view.raceable) return <CopyLinkButton view={view} />;
  return <CopyButton label={t(day ? "daily.copy" : "race.share")} text={result} />;
}
