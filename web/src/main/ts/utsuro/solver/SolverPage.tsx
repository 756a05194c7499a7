import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../shell/announce";
import { ErrorPage } from "../../shell/ErrorPage";
import { useGameKeys, useTitle } from "../../shell/hooks";
import { IconButton } from "../../shell/Icon";
import { showAddress } from "../../shell/route";
import { describeProblem } from "../../shell/text";
import { Move, Moves } from "../board/Moves";
import { Picture, type Spin } from "../board/Picture";
import {
  PieceTray,
  PositionField,
  SlotButtons,
  type Solution,
  trySolve,
  usePositionEntry,
} from "../board/PositionEntry";
import { mateIn, spokenMove, spokenMoves, spokenPosition, t } from "../text";

function speak(solution: Solution | undefined): void {
  if (solution) announce(`${mateIn(solution.moves.length)}. ${spokenMoves(solution.moves)}`);
}

function Solver({ opened }: { opened: Solution | undefined }) {
  useTitle(t("tab.solve"));
  const [{ done, spin }, setProgress] = useState<{ done: number; spin?: Spin }>({ done: 0 });
  const entry = usePositionEntry(opened, (entered) => {
    setProgress({ done: 0 });
    showAddress(`#/utsuro/solve${entered ? `?position=${entered.position}` : ""}`);
    speak(entered);
  });
  const { solution } = entry;
  const moves = solution?.moves ?? [];
  const step = solution?.steps[done];

  function goTo(to: number) {
    const reached = solution?.steps[to];
    if (!reached || to === done) return;
    const move = Math.abs(to - done) === 1 ? moves[Math.min(to, done)] : undefined;
    setProgress({ done: to, spin: move ? { move, serial: (spin?.serial ?? 0) + 1, backwards: to < done } : undefined });
    const coming = moves[to];
    announce(
      `${spokenPosition(reached.position)} ${coming ? `${t("action.next")}: ${spokenMove(coming)}` : t("solved")}`,
    );
  }

  useLayoutEffect(() => speak(opened), []);
  useGameKeys((event) => {
    const to = { ArrowLeft: done - 1, ArrowRight: done + 1, Home: 0, End: moves.length }[event.code];
    if (to === undefined) return;
    event.preventDefault();
    goTo(to);
  });

  return (
    <div class="ut-play ut-solver" data-position={step?.position}>
      <h1 class="visually-hidden">{t("tab.solve")}</h1>
      <div class="ut-status">
        {solution ? (
          <>
            <strong data-headline>{mateIn(moves.length)}</strong>
            <span class="row">
              <IconButton icon="back" label={t("stepBack")} onClick={() => goTo(done - 1)} />
              {done}/{moves.length}
              <IconButton icon="forward" label={t("stepOn")} onClick={() => goTo(done + 1)} />
            </span>
          </>
        ) : (
          <PieceTray entry={entry} />
        )}
      </div>
      <div class="ut-stage">
        <div>
          <div class="ut-board">
            <Picture
              position={step?.position ?? entry.placed}
              spin={spin}
              arrows={solution?.arrows.filter(({ number = 0 }) => number > done)}
              stressed={done + 1}
            />
            <SlotButtons entry={entry} />
          </div>
        </div>
      </div>
      <div class="ut-panel">
        <div class="ut-note">
          {!solution && <p class="muted">{t("solver.how")}</p>}
          {moves.length > 0 && (
            <ol class="ut-solution" aria-label={t("shortest")}>
              {moves.map((move, index) => (
                <li key={index}>
                  <button
                    type="button"
                    class="button"
                    aria-current={index === done ? "step" : undefined}
                    onClick={() => goTo(index === done ? index + 1 : index)}
                  >
                    <small>{index + 1}</small>
                    <Move move={move} />
                  </button>
                </li>
              ))}
            </ol>
          )}
          {step && step.best.length > 1 && (
            <Moves label={t("alsoBest")} moves={step.best.filter((move) => move !== moves[done])} />
          )}
        </div>
        <PositionField entry={entry} />
        {solution && moves.length > 0 && (
          <p class="ut-links">
            <a href={`#/utsuro/train?position=${solution.position}`}>{t("mode.train")}</a>
            <a href={`#/utsuro/drill?cases=${solution.position}`}>{t("drillCase")}</a>
            <a href={`#/utsuro/free?position=${solution.position}`}>{t("mode.free")}</a>
          </p>
        )}
      </div>
    </div>
  );
}

export function SolverPage({ params }: { params: Record<string, string> }) {
  const [reply] = useState(() => (params.position === undefined ? undefined : trySolve(params.position)));
  if (reply?.problem) return <ErrorPage message={describeProblem(reply.problem)} wayOn="#/utsuro/solve" />;
  return <Solver opened={reply?.view} />;
}
