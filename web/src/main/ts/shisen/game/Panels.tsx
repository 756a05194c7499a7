import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameView } from "tsume-bridge";
import { Button, LinkButton } from "../../shell/Button";
import { CopyButton } from "../../shell/CopyButton";
import { Figures } from "../../shell/Figures";
import { openDialogs } from "../../shell/openDialogs";
import { dailyBoast, formatBest, formatTime, t } from "../text";
import { CopyLinkButton, RestartButton, ReviewButton } from "./buttons";
import type { Command } from "./useGame";

interface Props {
  view: GameView;
  command: Command;
}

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

function WayOn({ view: { day, trap, status }, command }: Props) {
  const [address, label] = trap
    ? [`#/shisen/trap?grade=${status === "won" ? trap.nextGrade : trap.grade}`, t("trap.next")]
    : ["#/shisen/daily", t("calendar")];
  return trap || day ? (
    <LinkButton label={label} primary href={address} />
  ) : (
    <Button label={t("newGame")} primary onClick={() => command("next")} />
  );
}

function NextSteps(props: Props) {
  const { view, command } = props;
  const { day, record } = view;
  return (
    <div class="button-grid">
      {day && record?.exclusion === null && view.status === "won" ? (
        <CopyButton label={t("daily.copy")} text={dailyBoast(day, view.score, record.streak)} />
      ) : (
        <CopyLinkButton view={view} />
      )}
      <RestartButton view={view} onRestart={() => command("restart")} />
      <ReviewButton view={view} />
      <WayOn {...props} />
    </div>
  );
}

function Won(props: Props) {
  const { view } = props;
  const { score, record } = view;
  return (
    <Panel title={t(record?.beaten ? "won.best" : "won")}>
      <p class="final-time" data-total>
        {formatTime(score.total)}
      </p>
      {!view.practice && (
        <Figures
          items={[
            [t("clock"), formatTime(score.clock)],
            [t("penalty"), `+${formatTime(score.penalty)}`],
            !!record && [t("best"), formatBest(record.best)],
          ]}
        />
      )}
      {!record && !view.trap && <p class="muted">{t("noRecord")}</p>}
      {record?.exclusion && <p class="muted">{t(`noRecord.${record.exclusion}`)}</p>}
      {view.day && !!record?.streak && !record.exclusion && <p>{t("daily.boastStreak", { streak: record.streak })}</p>}
      <NextSteps {...props} />
    </Panel>
  );
}

/** Whatever covers the board: the pause, or the end of the game. */
export function Panels(props: Props) {
  const { view, command } = props;
  if (view.status === "won") return <Won {...props} />;
  if (view.status === "lost") {
    return (
      <Panel title={t(view.trap ? "trap.lost" : "lost")}>
        <p>{t(view.trap ? "trap.lost.about" : "lost.about", { tilesLeft: view.tilesLeft })}</p>
        <NextSteps {...props} />
      </Panel>
    );
  }
  if (view.status !== "paused" || openDialogs.value > 0) return null;
  return (
    <Panel title={t("paused")}>
      <Button label={t("paused.goOn")} icon="play" primary onClick={() => command("resume")} />
    </Panel>
  );
}
