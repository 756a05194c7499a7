import { useMemo } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { send } from "../../bridge/send";
import { CopyButton } from "../../shell/CopyButton";
import { boast, gameAddress, gameTitle, t } from "../text";
import { CopyLinkButton } from "./buttons";

/** Copies a finished game's result, whose link is a race against it, or else the link to its board. */
export function ShareButton({ view }: { view: GameView }) {
  const { race } = useMemo(() => send("shisen", "challenge"), [view]);
  const day = view.status === "won" && view.record?.exclusion === null ? view.day : null;
  if (!day && !race) return <CopyLinkButton view={view} />;
  const heading = day ? t("daily.boast", { day }) : t("boast", { game: gameTitle(view) });
  const text = boast(heading, view.score, (day && view.record?.streak) || 0, gameAddress(view.query, race));
  return <CopyButton label={t(day ? "daily.copy" : "race.share")} text={text} />;
}
