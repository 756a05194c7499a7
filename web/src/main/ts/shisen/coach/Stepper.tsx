import "./coach.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, PairTime, ReviewViewMistake } from "tsume-bridge";
import { useGameKeys } from "../../shell/hooks";
import { Icon, IconButton } from "../../shell/Icon";
import { t as shellText } from "../../shell/text";
import type { Names } from "../board/faces";
import { lendLevelLook } from "../game/levelLook";
import { describeOpen, describeTime, isStall, PaceChart } from "../speed/PaceChart";
import { SPEED_ADDRESS } from "../speed/text";
import { gameAddress, t as gameText } from "../text";
import { StepPicture } from "./StepPicture";
import { describeMove, t } from "./text";

interface Props {
  title: string;
  summary: string;
  frames: Frame[];
  mistakes?: ReviewViewMistake[];
  times?: PairTime[];
  mayTurn: boolean;
  names?: Names;
  /** The frame to show. Without one it is the first mistake, the first stall or else the start. */
  step: number | undefined;
  onStep(step: number): void;
  onClose(): void;
  /** More tools, after the step buttons. */
  children?: ComponentChildren;
}

/** The first after a frame, going round to the start if need be. */
function nextAfter<Place extends { frame: number }>(places: Place[], frame: number): Place | undefined {
  return places.find((place) => place.frame > frame) ?? places[0];
}

/** Steps through a line of play. */
export function Stepper(props: Props) {
  const { title, summary, frames, mistakes = [], times = [], mayTurn, names, step, onStep, onClose, children } = props;
  const stalls = times.filter(isStall);
  const last = frames.length - 1;
  const clamped = (wanted: number) => Math.min(Math.max(Math.trunc(wanted) || 0, 0), last);
  const index = clamped(step ?? (mistakes[0] ?? stalls[0])?.frame ?? 0);
  const stepBy = (by: number) => onStep(clamped(index + by));
  const heading = useRef<HTMLHeadingElement>(null);
  const frame = frames[index];
  const mistake = mistakes.find((candidate) => candidate.frame === index);
  const nextMistake = nextAfter(mistakes, index);
  const time = times.find((candidate) => candidate.frame === index);
  const nextStall = nextAfter(stalls, index);

  useLayoutEffect(() => heading.current?.focus(), []);
  useGameKeys((event) => {
    if (event.key === "Escape" && !event.repeat) onClose();
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[event.key];
    if (!by) return;
    event.preventDefault();
    stepBy(by);
  });

  if (!frame) return null;
  const pairs = frames.filter(({ move }) => move).length;
  const played = frame.move
    ? describeMove(frame.move, names, frame.groups)
    : t(index === last ? "step.end" : "step.shuffle");
  const caption = frame.move ? `${frame.pair}/${pairs} · ${played}${time ? ` · ${describeTime(time)}` : ""}` : played;
  return (
    <div class="game stepper">
      <div class="scoreboard">
        <h1 ref={heading} tabIndex={-1}>
          {title}
          <small data-summary>{summary}</small>
        </h1>
        {times.length > 0 && (
          <a class="icon-button" href={SPEED_ADDRESS} aria-label={gameText("speed")} title={gameText("speed")}>
            <Icon name="stopwatch" />
          </a>
        )}
        <IconButton icon="close" label={shellText("close")} onClick={onClose} />
      </div>
      <StepPicture frame={frame} mistake={mistake} open={time?.open} mayTurn={mayTurn} names={names} />
      <p class="game-message" role="status" data-urgent={mistake !== undefined}>
        {mistake ? (
          <>
            <span>{t("step.lost", { move: played })}</span>
            <span>{t("step.won", { move: describeMove(mistake.better, names, frame.groups) })}</span>
          </>
        ) : time && isStall(time) ? (
          <>
            <b>{t("step.stall", { pair: frame.pair, time: describeTime(time), open: time.open.length })}</b>
            <span>{describeOpen(time)}</span>
            <span class="visually-hidden">
              {time.open.map((move) => describeMove(move, names, frame.groups)).join(", ")}
            </span>
          </>
        ) : (
          <span>{caption}</span>
        )}
      </p>
      {times.length > 0 && <PaceChart times={times} frame={index} onPick={onStep} />}
      <div class="toolbar">
        <IconButton rapid icon="back" label={t("step.previous")} disabled={index === 0} onClick={() => stepBy(-1)} />
        <input
          type="range"
          aria-label={t("step.move")}
          aria-valuetext={caption}
          max={last}
          value={index}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
        <IconButton rapid icon="forward" label={t("step.next")} disabled={index === last} onClick={() => stepBy(1)} />
        {nextStall && (
          <button type="button" class="tool" data-rapid onClick={() => onStep(nextStall.frame)}>
            <Icon name="pause" />
            {t("step.toStall")}
          </button>
        )}
        {nextMistake && nextMistake !== mistake && (
          <button type="button" class="tool" onClick={() => onStep(nextMistake.frame)}>
            <Icon name="hint" />
            {t("step.toMistake")}
          </button>
        )}
        {mistake && (
          <a class="tool" href={gameAddress(mistake.query)} onClick={() => lendLevelLook(mistake.query)}>
            <Icon name="play" />
            {t("step.try")}
          </a>
        )}
        {children}
      </div>
    </div>
  );
}
