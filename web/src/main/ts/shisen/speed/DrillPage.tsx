import "./speed.css";
import type { DrillView } from "tsume-bridge";
import { Button, LinkButton } from "../../shell/Button";
import { ErrorPage } from "../../shell/ErrorPage";
import { Figures } from "../../shell/Figures";
import { useGameKeys, useTitle } from "../../shell/hooks";
import { Icon } from "../../shell/Icon";
import { Segmented } from "../../shell/Segmented";
import { describeProblem } from "../../shell/text";
import { Board } from "../board/Board";
import { StepPicture } from "../coach/StepPicture";
import { describeMove } from "../coach/text";
import { describeEvent } from "../game/narrate";
import { Panel } from "../game/Panels";
import { keyName } from "../keys";
import { t as gameText } from "../text";
import { LinkSign } from "./LinkSign";
import { drillAddress, formatSeconds, SPEED_ADDRESS, t } from "./text";
import { type DrillControls, useDrill } from "./useDrill";

/** The longest leaves time to read a board by ear. */
const LIMITS_IN_SECONDS = [10, 20, 60, 600];

type Props = DrillControls & { view: DrillView };

function freshDrill({ link }: DrillView, seconds: number): string {
  return drillAddress(`link=${link}&seconds=${seconds}`);
}

function Ready({ view, act }: Props) {
  const begun = view.round > 1 || view.millisLeft < 1000 * view.seconds;
  return (
    <Panel title={t(`link.${view.link}`)}>
      <LinkSign type={view.link} />
      <p>{t("drill.about", { rounds: view.rounds })}</p>
      {!begun && (
        <Segmented
          legend={t("drill.limit")}
          options={LIMITS_IN_SECONDS}
          value={view.seconds}
          label={(seconds) => t("seconds", { seconds })}
          onChange={(seconds) => location.replace(freshDrill(view, seconds))}
        />
      )}
      <Button label={gameText(begun ? "paused.goOn" : "start")} icon="play" primary onClick={() => act("go-on")} />
    </Panel>
  );
}

function Finished({ view }: Props) {
  return (
    <Panel title={t("drill.finished")}>
      <Figures
        items={[
          [t("drill.found"), `${view.found}/${view.rounds}`],
          view.meanMillis !== null && [t("perPair"), formatSeconds(view.meanMillis)],
        ]}
      />
      <ol class="drill-results">
        {view.results.map((millis, round) => (
          <li key={round} data-missed={millis === null}>
            {millis === null ? t("drill.miss") : formatSeconds(millis)}
          </li>
        ))}
      </ol>
      <div class="button-grid">
        <LinkButton label={gameText("speed")} icon="stopwatch" href={SPEED_ADDRESS} />
        <LinkButton label={t("drill.again")} primary href={freshDrill(view, view.seconds)} />
      </div>
    </Panel>
  );
}

function message({ phase, play, missed, results, round }: DrillView): string {
  if (missed?.move) return t("drill.missed", { move: describeMove(missed.move, undefined, missed.groups) });
  if (phase === "found") return t("drill.foundIn", { time: formatSeconds(results.at(-1) ?? 0) });
  if (phase !== "searching") return "";
  return "cells" in play.event ? describeEvent(play) : t("drill.find", { round });
}

function Drill(props: Props) {
  const { view, act, tap } = props;
  const { phase, missed } = view;
  const title = t("drill.of", { name: t(`link.${view.link}`) });
  const onward = () => act(missed ? "go-on" : "give-up");
  const playing = phase === "searching" || phase === "missed";
  useTitle(title);
  useGameKeys((event) => playing && keyName(event) === "n" && !event.repeat && onward());
  return (
    <div class="game drill" data-phase={phase}>
      <div class="scoreboard">
        <h1>{title}</h1>
        <dl>
          <div>
            <dt>{t("drill.round")}</dt>
            <dd>
              {view.round}/{view.rounds}
            </dd>
          </div>
          <div>
            <dt>{gameText("time")}</dt>
            <dd data-clock>{phase === "finished" ? "–" : Math.ceil(view.millisLeft / 1000)}</dd>
          </div>
        </dl>
      </div>
      {missed ? (
        <StepPicture frame={missed} mayTurn />
      ) : (
        <div class="table">
          <Board view={view.play} onTap={tap} />
          {phase === "waiting" && <Ready {...props} />}
          {phase === "finished" && <Finished {...props} />}
        </div>
      )}
      <p class="game-message" role="status" data-urgent={phase !== "searching"}>
        {message(view)}
      </p>
      <div class="toolbar">
        <a class="tool" href={SPEED_ADDRESS}>
          <Icon name="back" />
          {gameText("speed")}
        </a>
        <button
          type="button"
          class={missed ? "tool urged" : "tool"}
          aria-keyshortcuts="n"
          disabled={!playing}
          onClick={onward}
        >
          <Icon name={missed ? "forward" : "hint"} />
          {t(missed ? "drill.next" : "drill.giveUp")}
        </button>
      </div>
    </div>
  );
}

export function DrillPage() {
  const { reply, ...controls } = useDrill();
  if (reply?.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn={SPEED_ADDRESS} />;
  return reply ? <Drill view={reply.view} {...controls} /> : null;
}
