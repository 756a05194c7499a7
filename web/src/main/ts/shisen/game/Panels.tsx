import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { Button } from "../../shell/Button";
import { Figures } from "../../shell/Figures";
import { openDialogs } from "../../shell/openDialogs";
import { formatBest, formatTime, gameTitle, t } from "../text";
import { allSpecialRules } from "./briefing";
import { type GameProps, NextSteps } from "./NextSteps";
import { describeRace } from "./Race";
import { Stars } from "./Stars";

/** Takes the focus onto its heading, not a button, so that one key too many starts nothing. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="panel stack">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </div>
  );
}

function RaceOutcome({ view: { race } }: { view: GameView }) {
  return (
    race && (
      <p class="race-outcome" data-race={race.outcome}>
        {describeRace(race)}
      </p>
    )
  );
}

function Won(props: GameProps) {
  const { view } = props;
  const { score, record, level, stars } = view;
  return (
    <Panel title={t(record?.beaten ? "won.best" : "won")}>
      <p class="final-time" data-total>
        {formatTime(score.total)}
      </p>
      <RaceOutcome view={view} />
      {level && stars && <Stars stars={stars} parSeconds={level.parSeconds} />}
      {!view.coached && (
        <Figures
          items={[
            [t("clock"), formatTime(score.clock)],
            [t("penalty"), `+${formatTime(score.penalty)}`],
            !!record && [t("best"), formatBest(record.best)],
          ]}
        />
      )}
      {!record && !view.trap && !level && !view.race && <p class="muted">{t("noRecord")}</p>}
      {record?.exclusion && <p class="muted">{t(`noRecord.${record.exclusion}`)}</p>}
      {view.day && !!record?.streak && !record.exclusion && <p>{t("daily.boastStreak", { streak: record.streak })}</p>}
      <NextSteps {...props} />
    </Panel>
  );
}

/** A race or a countdown does not start until the player has read what it is. A ghost may also join a game in play. */
function Ready({ view, command, level }: GameProps) {
  const ghost = view.race?.ghost;
  const rules = allSpecialRules(view).join(" ");
  return (
    <Panel title={ghost ? t("race.title") : gameTitle(view)}>
      {ghost && (
        <>
          <p class="final-time">{formatTime(ghost.total)}</p>
          <p class="muted">{t("race.help", { hints: ghost.hints, shuffles: ghost.shuffles })}</p>
          <p>{t("race.about")}</p>
        </>
      )}
      {(level || rules) && (
        <p>
          {level && <b class="lesson-line">{level.lesson} </b>}
          {rules}
        </p>
      )}
      <Button
        label={t(view.clockMillis ? "paused.goOn" : "start")}
        icon="play"
        primary
        onClick={() => command("resume")}
      />
    </Panel>
  );
}

/** Whatever covers the board: the pause, or the end of the game. */
export function Panels(props: GameProps) {
  const { view, command } = props;
  if (view.status === "won") return <Won {...props} />;
  if (view.loss) {
    return (
      <Panel title={t(`lost.${view.loss}`)}>
        <p>{t(`lost.${view.loss}.about`, { tilesLeft: view.tilesLeft })}</p>
        <RaceOutcome view={view} />
        <NextSteps {...props} />
      </Panel>
    );
  }
  if (view.status !== "paused" || openDialogs.value > 0) return null;
  if (view.race || (view.level && view.clockMillis === 0)) return <Ready {...props} />;
  return (
    <Panel title={t("paused")}>
      <Button label={t("paused.goOn")} icon="play" primary onClick={() => command("resume")} />
    </Panel>
  );
}
