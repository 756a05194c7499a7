import "./map.css";
import { useEffect } from "preact/hooks";
import type { CampaignScreenPart, CampaignScreenStars, CampaignScreenStop } from "tsume-bridge";
import { campaign } from "../../bridge/campaign";
import { LinkButton } from "../../shell/Button";
import { Icon } from "../../shell/Icon";
import { RecordsFrame } from "../records/RecordsFrame";
import { formatTime, t as gameText, levelAddress } from "../text";
import { Thumbnail } from "./Thumbnail";
import { levelName, t } from "./text";

/** Degrees between the colours of neighbouring chapters. */
const HUE_STEP = 47;

function Tally({ won, most }: CampaignScreenStars) {
  return (
    <span class="map-tally" role="img" aria-label={t("stars", { won, most })}>
      <b>★</b> {won}/{most}
    </span>
  );
}

function Stop({ stop, current }: { stop: CampaignScreenStop; current: boolean }) {
  const { number, stars, bestSeconds } = stop;
  const best = bestSeconds !== null && t("best", { time: formatTime(bestSeconds) });
  return (
    <li data-level={number} data-stars={stars.won}>
      <a
        href={levelAddress(number)}
        onClick={() => history.replaceState({ left: number }, "")}
        aria-current={current ? "step" : undefined}
        title={best || undefined}
      >
        <span class="map-table">
          <Thumbnail rows={stop.outline} />
          {best && (
            <span class="map-stars" aria-hidden="true">
              <b>{"★".repeat(stars.won)}</b>
              {"★".repeat(stars.most - stars.won)}
            </span>
          )}
        </span>
        <span>
          <b>{number}</b> {levelName(stop.name)}
        </span>
        {best && <span class="visually-hidden">{t("stars", { ...stars })}</span>}
      </a>
    </li>
  );
}

function Part({ part, index, next }: { part: CampaignScreenPart; index: number; next: number | undefined }) {
  return (
    <section class="card map-chapter" style={{ "--turn": index * HUE_STEP }}>
      <div class="map-heading">
        <h2>
          <span>{index + 1}</span> {t(`chapter.${part.chapter}`)}
        </h2>
        <Tally {...part.stars} />
      </div>
      <p class="muted">{t(`advice.${part.chapter}`)}</p>
      <ol class="map-trail">
        {part.levels.map((stop) => (
          <Stop key={stop.number} stop={stop} current={stop.number === next} />
        ))}
      </ol>
    </section>
  );
}

/** Back returns to the level by which the map was left. Otherwise it opens at the one to go on with. */
function showPlace() {
  const left: number | undefined = history.state?.left;
  document.querySelector(left ? `[data-level="${left}"]` : ".map [aria-current]")?.scrollIntoView({ block: "center" });
}

export function MapPage() {
  const { chapters, stars, next } = campaign.useStored("campaign", "map");
  useEffect(showPlace, []);
  return (
    <RecordsFrame title={gameText("level.all")}>
      <div class="map stack">
        <div class="map-bar">
          {next ? (
            <a class="button primary" href={levelAddress(next.number)} data-continue>
              <Icon name="play" />
              <span>
                {t(stars.won === 0 ? "start" : next.bestSeconds === null ? "continue" : "improve")}
                <small>
                  {gameText("level.title", { number: next.number })} · {levelName(next.name)}
                </small>
              </span>
            </a>
          ) : (
            <p>{t("complete")}</p>
          )}
          <Tally {...stars} />
        </div>
        <div class="map-chapters">
          {chapters.map((part, index) => (
            <Part key={part.chapter} part={part} index={index} next={next?.number} />
          ))}
        </div>
        <p class="muted">{t("about")}</p>
      </div>
      <LinkButton label={gameText("make")} icon="pencil" href="#/shisen/make" />
    </RecordsFrame>
  );
}
