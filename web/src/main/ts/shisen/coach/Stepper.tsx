import "./coach.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, ReviewViewMistake } from "tsume-bridge";
import { useGameKeys } from "../../shell/hooks";
import { Icon, IconButton } from "../../shell/Icon";
import { t as shellText } from "../../shell/text";
import type { Names } from "../board/faces";
import { gameAddress } from "../text";
import { StepPicture } from "./StepPicture";
import { describeMove, t } from "./text";

interface Props {
  title: string;
  summary: string;
  frames: Frame[];
  mistakes: ReviewViewMistake[];
  mayTurn: boolean;
  names?: Names;
  /** The frame to show. Without one it is the first mistake, or else the start. */
  step: number | undefined;
  onStep(step: number): void;
  onClose(): void;
  /** More tools, after the step buttons. */
  children?: ComponentChildren;
}

/** Steps through a line of play. */
export function Stepper({ title, summary, frames, mistakes, mayTurn, names, step, onStep, onClose, children }: Props) {
  const last = frames.length - 1;
  const clamped = (wanted: number) => Math.min(Math.max(Math.trunc(wanted) || 0, 0), last);
  const index = clamped(step ?? mistakes[0]?.frame ?? 0);
  const stepBy = (by: number) => onStep(clamped(index + by));
  const heading = useRef<HTMLHeadingElement>(null);
  const frame = frames[index];
  const mistake = mistakes.find((candidate) => candidate.frame === index);
  const nextMistake = mistakes.find((candidate) => candidate.frame > index) ?? mistakes[0];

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
  const caption = frame.move ? `${frame.pair}/${pairs} · ${played}` : played;
  return (
    <div class="game stepper">
      <div class="scoreboard">
        <h1 ref={heading} tabIndex={-1}>
          {title}
          <small data-summary>{summary}</small>
        </h1>
        <IconButton icon="close" label={shellText("close")} onClick={onClose} />
      </div>
      <StepPicture frame={frame} mistake={mistake} mayTurn={mayTurn} names={names} />
      <p class="game-message" role="status" data-urgent={mistake !== undefined}>
        {mistake ? (
          <>
            <span>{t("step.lost", { move: played })}</span>
            <span>{t("step.won", { move: describeMove(mistake.better, names, frame.groups) })}</span>
          </>
        ) : (
          <span>{caption}</span>
        )}
      </p>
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
        {nextMistake && nextMistake !== mistake && (
          <button type="button" class="tool" onClick={() => onStep(nextMistake.frame)}>
            <Icon name="hint" />
            {t("step.toMistake")}
          </button>
        )}
        {mistake && (
          <a class="tool" href={gameAddress(mistake.query)}>
            <Icon name="play" />
            {t("step.try")}
          </a>
        )}
        {children}
      </div>
    </div>
  );
}
