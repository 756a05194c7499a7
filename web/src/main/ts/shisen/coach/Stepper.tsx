import "./coach.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useGameKeys } from "../../shell/hooks";
import { Icon, IconButton } from "../../shell/Icon";
import { t as shellText } from "../../shell/text";
import { Diagram, type Names } from "../board/Diagram";
import { fitBoard } from "../board/layout";
import { PathLine } from "../board/PathLine";
import type { Placed } from "../board/placed";
import { useRoom } from "../board/useRoom";
import { gameAddress } from "../text";
import { describeMove, t } from "./text";
import type { Frame, Mistake } from "./view";

interface PictureProps {
  frame: Frame;
  mistake: Mistake | undefined;
  mayTurn: boolean;
  names: Names | undefined;
}

function Picture({ frame, mistake, mayTurn, names }: PictureProps) {
  const area = useRef<HTMLDivElement>(null);
  const room = useRoom(area);
  const layout = room && fitBoard(frame, room, mayTurn);

  function markOf({ cell }: Placed) {
    if (mistake?.better.cells.includes(cell)) return "played";
    if (frame.move?.cells.includes(cell)) return mistake ? "wall" : "played";
    return undefined;
  }

  return (
    <div class="table">
      <div ref={area} class="board-frame">
        {layout && (
          <Diagram board={frame} layout={layout} names={names} markOf={markOf}>
            {frame.move && <PathLine layout={layout} path={frame.move.path} failed={mistake !== undefined} />}
            {mistake && <PathLine layout={layout} path={mistake.better.path} />}
          </Diagram>
        )}
      </div>
    </div>
  );
}

interface Props {
  title: string;
  summary: string;
  frames: Frame[];
  mistakes: Mistake[];
  mayTurn: boolean;
  names?: Names;
  /** The frame to show. Without one it is the first mistake, or else the start. */
  step: number | undefined;
  onStep(step: number): void;
  onClose(): void;
}

/** Steps through a line of play. */
export function Stepper({ title, summary, frames, mistakes, mayTurn, names, step, onStep, onClose }: Props) {
  const last = frames.length - 1;
  const clamped = (wanted: number) => Math.min(Math.max(Math.trunc(wanted) || 0, 0), last);
  const index = clamped(step ?? mistakes[0]?.frame ?? 0);
  const stepBy = (by: number) => onStep(clamped(index + by));
  const heading = useRef<HTMLHeadingElement>(null);
  const frame = frames[index];
  const mistake = mistakes.find((candidate) => candidate.frame === index);
  const nextMistake = mistakes.find((candidate) => candidate.frame > index) ?? mistakes[0];

  useLayoutEffect(() => heading.current?.focus(), []);
  useGameKeys(({ key }) => {
    if (key === "Escape") onClose();
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[key];
    if (by) stepBy(by);
  });

  if (!frame) return null;
  const pairs = frames.filter(({ move }) => move).length;
  const played = frame.move ? describeMove(frame.move, names) : t(index === last ? "step.end" : "step.shuffle");
  return (
    <div class="game stepper">
      <div class="scoreboard">
        <h1 ref={heading} tabIndex={-1}>
          {title}
          <small data-summary>{summary}</small>
        </h1>
        <IconButton icon="close" label={shellText("close")} onClick={onClose} />
      </div>
      <Picture frame={frame} mistake={mistake} mayTurn={mayTurn} names={names} />
      <p class="game-message" role="status" data-urgent={mistake !== undefined}>
        {mistake ? (
          <>
            <span>{t("step.lost", { move: played })}</span>
            <span>{t("step.won", { move: describeMove(mistake.better, names) })}</span>
          </>
        ) : (
          <span>{frame.move ? `${frame.pair}/${pairs} · ${played}` : played}</span>
        )}
      </p>
      <div class="toolbar">
        <IconButton icon="back" label={t("step.previous")} disabled={index === 0} onClick={() => stepBy(-1)} />
        <input
          type="range"
          aria-label={t("step.move")}
          max={last}
          value={index}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon="forward" label={t("step.next")} disabled={index === last} onClick={() => stepBy(1)} />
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
      </div>
    </div>
  );
}
