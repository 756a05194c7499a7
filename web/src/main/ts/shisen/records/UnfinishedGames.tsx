import "./unfinished.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { UnfinishedViewEntry } from "tsume-bridge";
import { send, useStored } from "../../bridge/send";
import { storedDataChanged } from "../../bridge/useFresh";
import { LinkButton } from "../../shell/Button";
import { ConfirmDialog } from "../../shell/ConfirmDialog";
import { IconButton } from "../../shell/Icon";
import { formatDate } from "../../shell/language";
import { formatTime, gameAddress, gameTitle, t } from "../text";
import { RecordsFrame } from "./RecordsFrame";

const LIST_ADDRESS = "#/shisen/unfinished";
const LATEST_SHOWN = 2;

function describe({ tilesLeft, seconds, playedOn }: UnfinishedViewEntry): string {
  const date = formatDate(playedOn, { month: "short", day: "numeric" });
  return t("unfinished.state", { tilesLeft, time: formatTime(seconds), date });
}

function GameList({
  games,
  beside,
}: {
  games: UnfinishedViewEntry[];
  beside?(game: UnfinishedViewEntry): ComponentChildren;
}) {
  return (
    <ul class="unfinished">
      {games.map((game) => (
        <li key={game.query}>
          <LinkButton href={gameAddress(game.query)}>
            {gameTitle(game)} <small>{describe(game)}</small>
          </LinkButton>
          {beside?.(game)}
        </li>
      ))}
    </ul>
  );
}

/** The games that were played last, if any are unfinished, with a link to them all. */
export function LatestGames() {
  const { count, games } = useStored("shisen-unfinished", "list", { most: LATEST_SHOWN });
  if (count === 0) return null;
  return (
    <section class="latest-games">
      <div>
        <h2>{t("unfinished")}</h2>
        <a href={LIST_ADDRESS}>{t("unfinished.all")}</a>
      </div>
      <GameList games={games} />
    </section>
  );
}

export function UnfinishedLink() {
  const { count } = useStored("shisen-unfinished", "list", { most: 0 });
  return (
    <LinkButton href={LIST_ADDRESS}>
      {t("unfinished.short")} <small>{count}</small>
    </LinkButton>
  );
}

export function UnfinishedPage() {
  const { games } = useStored("shisen-unfinished", "list");
  const [doomed, setDoomed] = useState<UnfinishedViewEntry>();

  function remove({ query }: UnfinishedViewEntry) {
    send("shisen-unfinished", "delete", { query });
    storedDataChanged();
  }

  return (
    <RecordsFrame title={t("unfinished")}>
      <GameList
        games={games}
        beside={(game) => (
          <IconButton
            icon="bin"
            label={t("unfinished.deleteThis", { game: gameTitle(game) })}
            onClick={() => setDoomed(game)}
          />
        )}
      />
      <p class="muted">{t(games.length > 0 ? "unfinished.about" : "unfinished.none")}</p>
      {doomed && (
        <ConfirmDialog
          title={t("unfinished.ask")}
          consequence={`${gameTitle(doomed)} · ${describe(doomed)}`}
          keep={t("unfinished.keep")}
          action={t("unfinished.delete")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </RecordsFrame>
  );
}
